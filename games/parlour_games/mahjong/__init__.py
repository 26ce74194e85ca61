"""Math Mahjong: solitaire in which tiles match by equal value."""
