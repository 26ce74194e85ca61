"""The page that chooses the mode, the level, the colour and who starts."""

from functools import partial

from parlour import Lobby, Ui, theme, widgets
from parlour_games.four import tr
from parlour_games.four.pages.puzzles import PuzzlePage
from parlour_games.four.rules import FRIEND, LEVELS, Side
from parlour_games.four.view.scenery import COLOURS
from parlour_games.four.words import COMPUTER, NAMES, YOU

ROW = 56
LABEL_WIDTH = 104
FIRST_LEVEL = "easy"  # where the level stands for a player who has only played friends
SWATCHES = {side.value: colour for side, colour in COLOURS.items()}
PLAYER_1, PLAYER_2 = (tr("Player {n}", n=n) for n in (1, 2))


class SetupPage:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        opponent = lobby.options["opponent"]
        self._level = FIRST_LEVEL if opponent == FRIEND else opponent
        self._puzzles: PuzzlePage | None = None

    def __call__(self, ui: Ui) -> None:
        if self._puzzles:
            ui.back = partial(setattr, self, "_puzzles", None)
            self._puzzles(ui)
            return
        options, gap = self._lobby.options, 2 * theme.GAP
        friends = options["opponent"] == FRIEND
        me, them = (PLAYER_1, PLAYER_2) if friends else (YOU, COMPUTER)
        rows = (
            (
                "players",
                tr.context("before the choice of an opponent", "Against"),
                {"computer": COMPUTER, FRIEND: NAMES[FRIEND]},
                FRIEND if friends else "computer",
            ),
            ("opponent", tr("Level"), {level: NAMES[level] for level in LEVELS}, self._level),
            (
                "colour",
                PLAYER_1 if friends else tr("Colour"),
                {side.value: NAMES[side] for side in Side},
                options["colour"],
            ),
            ("first", tr("First move"), {"me": me, "them": them}, options["first"]),
        )
        if friends:  # Player 1 before Player 2.
            rows = (rows[0], rows[2], rows[1], rows[3])
        inside = widgets.sheet(ui, tr("Four in a Row"), 640, len(rows) * (ROW + gap) + 72)
        start, inside = inside.cut_bottom(64, gap + theme.GAP)
        for (key, label, values, chosen), row in zip(
            rows, inside.rows(len(rows), gap), strict=True
        ):
            if friends and key == "opponent":
                words, control = row.cut_left(LABEL_WIDTH, theme.GAP)
                ui.text(PLAYER_2, words, theme.CREAM, align="left")
                self._lobby.choose_guest(ui, control)
                continue
            # The levels speak for themselves, and in a narrow window they need the whole row.
            labelled = key != "opponent" or row.w >= 560
            words, control = row.cut_left(LABEL_WIDTH * labelled, theme.GAP * labelled)
            if labelled:
                ui.text(label, words, theme.CREAM, align="left")
            widgets.choice(
                ui,
                key,
                control,
                values,
                chosen,
                partial(self._choose, key),
                swatches=SWATCHES if key == "colour" else None,
            )
        other, start = start.cut_left(start.w * 0.36, gap)
        widgets.button(ui, "puzzles", other, tr("Puzzles"), self._show_puzzles, icon="star")
        widgets.button(ui, "start", start, tr("Start"), self._start, icon="play", primary=True)
        ui.suggest("start")

    def _start(self) -> None:
        self._lobby.options["puzzle"] = ""
        self._lobby.start()

    def _show_puzzles(self) -> None:
        self._puzzles = PuzzlePage(self._lobby)

    def _choose(self, key: str, value: str) -> None:
        if key == "players":
            key, value = "opponent", FRIEND if value == FRIEND else self._level
        elif key == "opponent":
            self._level = value
        self._lobby.options[key] = value
