"""The strip on top: level, score, time, pairs left and moves open."""

from collections.abc import Callable, Sequence

from parlour import Rect, Target, Ui, theme, widgets
from parlour_games.mahjong.levels import subject_of
from parlour_games.mahjong.record import clock_time
from parlour_games.mahjong.rules import Board

COUNT_SECONDS = 0.4
WIDEST = 880
SHARES = {"level": 1.7, "score": 1.45, "time": 1.1, "pairs": 1, "moves": 1}
NARROW_SHARES = {"level": 1.1, "score": 1.1, "time": 1.1, "pairs": 0.85, "moves": 0.85}


def draw_scores(
    ui: Ui,
    panel: Rect,
    board: Board,
    *,
    kind: Sequence[str],
    moves: int,
    run: int,
    seconds: float | None,
    flip_timer: Callable[[], object],
    over_tiles: bool,
) -> None:
    """`kind` is the name, and any date, of a board that is no level. Hidden `seconds` are None."""
    rect = panel.middle(min(panel.w, WIDEST), min(panel.h, 88))
    if over_tiles:
        widgets.panel(ui, rect)
        ui.target(Target("scores", "Scores", rect, enabled=False, focusable=False))
    else:
        with ui.still():
            widgets.panel(ui, rect)
    roomy = rect.w >= 580
    shares, cells, rest = SHARES if roomy else NARROW_SHARES, {}, rect.inset(theme.GAP, 0)
    unit = rest.w / sum(shares.values())
    for name, share in shares.items():
        cells[name], rest = rest.cut_left(unit * share)

    if roomy:
        name = f"Level {board.level}" if board.level else ", ".join(kind)
        widgets.figure(ui, cells["level"], subject_of(board.topics), name)
    elif board.level:
        widgets.figure(ui, cells["level"], "Level", str(board.level))
    elif len(kind) > 1:
        widgets.figure(ui, cells["level"], kind[0], kind[1])
    else:
        ui.text(kind[0], cells["level"], theme.CREAM, font="display")
    score = round(ui.timeline.glide("score", board.score, COUNT_SECONDS))
    streak = f"Score · {run} in a row" if roomy else "Score"
    widgets.figure(ui, cells["score"], streak if run > 1 else "Score", f"{score:,}", theme.GOLD)
    _timer(ui, cells["time"], seconds, flip_timer)
    widgets.figure(ui, cells["pairs"], "Pairs left" if roomy else "Pairs", str(board.pairs_left))
    widgets.figure(ui, cells["moves"], "Moves open" if roomy else "Open", str(moves))


def _timer(ui: Ui, cell: Rect, seconds: float | None, flip: Callable[[], object]) -> None:
    verb, rect = "Show" if seconds is None else "Hide", cell.inset(4)
    look = ui.target(Target("timer", f"{verb} the timer", rect, flip))
    glow = 2.2 if look.pressed else ui.timeline.glide("timer", look.aimed)
    ui.box(rect, theme.RAISED.faded(0.45 + 0.25 * glow), radius=theme.CORNER - 4)
    cell = cell.moved(0, 2 * look.pressed)
    if seconds is None:
        ui.icon("eye", widgets.figure(ui, cell, "Show time", "").centre, theme.CREAM, 28)
    else:
        widgets.figure(ui, cell, "Hide time" if look.aimed else "Time", clock_time(seconds))
    widgets.focus_ring(ui, rect, look, radius=theme.CORNER - 4)
