"""Who stands behind the crate: each dealer's looks, manner and patter."""

from typing import Literal, NamedTuple

from parlour import toys
from parlour_games.shells import tr
from parlour_games.shells.stall import Stall

Toy = toys.Toy
Flourish = Literal["hop", "twirl", "sway", "bow"]


class Character(NamedTuple):
    name: str
    toy: Toy
    awning: str
    """The colour of the stall's stripes."""
    flourish: Flourish
    """What it does when it has fooled the player."""
    trick: str = ""
    """In two or three words."""
    greeting: str = ""
    rule: str = ""
    rhythm: tuple[float, ...] = (1,)
    """How much longer than the speed asks each move takes, over and over."""
    hands: int = 2
    size: float = 1
    """Less for one whose ears or hat would reach the scoreboard."""


HOST = Character(
    tr("Barnaby"), Toy("bear", "#c98f5a", "#2f7fd0", "boater", "#f2cf7a"), "#e2483d", "sway"
)
OPTICIAN = Character(
    tr("Doctor Blink"),
    Toy("owl", "#b08a62", "#f4f1ea", None, "#2a9d8f", "glasses"),
    "#2a9d8f",
    "bow",
)
CAST = {
    1: Character(
        tr("Flick"),
        Toy("fox", "#f08a3c", "#2f8f5b", "cap", "#6b4a8f"),
        "#2f9e63",
        "sway",
        tr("Feints"),
        tr("Not every swap is a swap!"),
        tr("Flick feints: two shells start to swap, and then go back."),
    ),
    2: Character(
        tr("Madam Plenty"),
        Toy("pig", "#f7b0b8", "#8e4bb8", "bow", "#ffc53d"),
        "#d9529a",
        "hop",
        tr("More shells"),
        tr("Three shells are never enough!"),
        tr("Madam Plenty plays with four shells, and then with five."),
        rhythm=(1, 1, 1.3),
    ),
    3: Character(
        tr("Twitch"),
        Toy("rabbit", "#ece6df", "#e8743c", None, "#2f7fd0"),
        "#ee8a2b",
        "hop",
        tr("Two balls"),
        tr("Two balls! Find them both."),
        tr("Twitch hides two balls. Pick both of their shells."),
        rhythm=(1, 1.4),
        size=0.82,
    ),
    4: Character(
        tr("Velvet"),
        Toy("cat", "#8b86a3", "#33294f", "top hat", "#7a3fc4"),
        "#7a4fd0",
        "bow",
        tr("The pass"),
        tr("My ball slips from shell to shell."),
        tr("When Velvet tips two shells up, a ball under either rolls across to the other."),
        rhythm=(1.35, 1.15, 1, 1),
        size=0.9,
    ),
    5: Character(
        tr("Whirligig"),
        Toy("frog", "#6cc24a", "#e8453c", None, "#ffc53d"),
        "#1f9fb5",
        "twirl",
        tr("Turning table"),
        tr("Round and round my table goes!"),
        tr("Whirligig’s table makes half a turn, even while two shells swap."),
    ),
    6: Character(
        tr("Clockwork"),
        Toy("robot", "#b9c4d6", "#3a55b8", "crown", "#ffc53d"),
        "#3a55b8",
        "twirl",
        tr("Double swaps"),
        tr("Four hands. Two swaps at once."),
        tr("Clockwork has four hands, and swaps two pairs of shells at once."),
        hands=4,
    ),
}


def character_of(stall: Stall) -> Character:
    return CAST[stall.bout.dealer] if stall.bout else HOST if stall.is_street else OPTICIAN
