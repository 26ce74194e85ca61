"""The drawings on Mahjong's classic tiles. Each is one ink in a box of 100 x 100, with y down."""
