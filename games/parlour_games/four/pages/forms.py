"""What the pages share: labelled rows, and starting a game."""

from collections.abc import Mapping

from parlour import Lobby, Rect, Ui, theme, widgets
from parlour_games.four import tr

LABEL_WIDTH = 104
SIDE_TRIPS = ("moves", "puzzle", "lesson", "task")
PLAYER_1, PLAYER_2 = (tr("Player {n}", n=n) for n in (1, 2))


def label(ui: Ui, row: Rect, words: str) -> Rect:
    """Returns the room beside it."""
    place, rest = row.cut_left(LABEL_WIDTH, theme.GAP)
    ui.text(words, place, theme.CREAM, align="left")
    return rest


def option_row(
    ui: Ui, row: Rect, words: str, options: dict[str, str], key: str, values: Mapping[str, str]
) -> None:
    """An option's empty value has the target `<key>/off`."""

    def choose(value: str) -> None:
        options[key] = "" if value == "off" else value

    named = {value or "off": name for value, name in values.items()}
    widgets.choice(ui, key, label(ui, row, words), named, options[key] or "off", choose)


def start(lobby: Lobby, **trip: str) -> None:
    """A match, or the puzzle or lesson given, which goes on if it is under way."""
    same = (each for each in lobby.unfinished if trip and trip.items() <= each.items())
    if under_way := next(same, None):
        lobby.resume(under_way)
    else:
        lobby.options |= dict.fromkeys(SIDE_TRIPS, "") | trip
        lobby.start()
