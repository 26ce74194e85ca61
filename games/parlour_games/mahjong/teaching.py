"""How Math Mahjong is taught, rewarded, shared and reported."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from parlour import Goal, Lesson, Moment, Progress, Tier, Trophy, dotted
from parlour_games.mahjong import library, tr, words
from parlour_games.mahjong.facts import topic_of
from parlour_games.mahjong.history import History
from parlour_games.mahjong.levels import (
    IN_A_WORLD,
    LEVEL_TOPICS,
    LEVELS,
    TITLES,
    WORLDS,
    levels_of,
    subject_of,
)
from parlour_games.mahjong.options import (
    is_classic,
    is_practice,
    is_today,
    layout_of,
    listed_facts,
    topics_of,
)
from parlour_games.mahjong.progress import STARS, Attempt, DailyMisses, Record, Tally
from parlour_games.mahjong.rules import Board, Matched

DAILY_LEVELS = LEVELS[6:24]  # from sums within 10 to the times tables
DAILY_STRIDE = 7  # levels from one day to the next
SILVER_SLIPS = 2  # wrong pairs in a daily

RULES = (
    tr(
        "Match two free tiles of equal value, such as 5 and {sum}. A shape matches its own kind.",
        sum=words.face("2 + 3"),
    ),
    tr("A tile is free, and bright, when nothing lies on it and its left or right side is open."),
    tr("Clear the board to win. If you get stuck, Shuffle always leaves a way."),
    tr("Clear a level for one star, be accurate for two, and also need no hint for three."),
)
HEADINGS = (
    tr("Level"),
    tr("Topic"),
    tr.context("a sum to learn", "Fact"),
    tr("Stars"),
    tr("Best seconds"),
    tr.context("answers", "Right"),
    tr.context("answers", "Wrong"),
    tr("Mastered"),
    tr("Last practised"),
)


def _is_classic(board: Board) -> bool:
    return board.classic


def _is_maths(board: Board) -> bool:
    return not board.classic


def _matched(now: Moment[Board]) -> bool:
    return bool(now.of(Matched))


LESSONS: tuple[Lesson[Board], ...] = (
    Lesson(
        tr("Choose two bright tiles that are worth the same."),
        _matched,
        by_keys=tr("Press {accept} on two bright tiles that are worth the same."),
        suits=_is_maths,
    ),
    Lesson(
        tr("Choose two bright tiles that match."),
        _matched,
        by_keys=tr("Press {accept} on two bright tiles that match."),
        suits=_is_classic,
    ),
    Lesson(tr("Dim tiles are blocked. Each match can set some free."), _matched),
    Lesson(
        tr("Clear the board. Hint can help, but in a level it costs a star."),
        _matched,
        suits=_is_maths,
    ),
    Lesson(tr("Any two flowers match, and so do any two seasons."), _matched, suits=_is_classic),
)


def _record(now: Moment[Board]) -> Record:
    return now.progress.get(Record) if now.outcome else Record()


def _best_world(now: Moment[Board]) -> int:
    full = {level for level, best in _record(now).levels.items() if best.stars == STARS}
    return max(len(full.intersection(levels_of(world + 1))) for world in range(len(WORLDS)))


def _mastered(now: Moment[Board]) -> int:
    return sum(not missed.owed for missed in _record(now).missed.values())


TROPHIES: tuple[Trophy[Board], ...] = (
    Trophy(
        "first",
        tr("All clear"),
        tr("clear a board"),
        lambda now: now.won,
        unaided=False,
        feat=tr("Cleared a board"),
        tier="bronze",
    ),
    Trophy(
        "run",
        tr("On a roll"),
        tr("give 30 right answers in a row"),
        lambda now: now.notes.get(Attempt).streak,
        30,
        feat=tr("30 right in a row"),
        tier="silver",
    ),
    Trophy(
        "world",
        tr("Gold standard"),
        tr("three stars all through a world"),
        _best_world,
        IN_A_WORLD,
        unaided=False,
        feat=tr("A perfect world"),
        tier="gold",
    ),
    Trophy(
        "mastered",
        tr("Second look"),
        tr("master 10 facts that you missed"),
        _mastered,
        10,
        unaided=False,
        feat=tr("Mastered 10 facts"),
        tier="silver",
    ),
    Trophy(
        "large",
        tr("Grand tour"),
        tr("clear 144 tiles or more"),
        lambda now: now.won and len(now.state.places) >= 144,
        feat=tr("Cleared 144 tiles"),
        tier="silver",
    ),
    Trophy(
        "all",
        tr("Graduate"),
        tr("clear every level"),
        lambda now: len(_record(now).levels),
        len(LEVELS),
        unaided=False,
        feat=tr("Cleared every level"),
        tier="gold",
    ),
)


def daily(day: int) -> Mapping[str, str]:
    """A practice, so that it earns and opens no level."""
    return {"topics": DAILY_LEVELS[day * DAILY_STRIDE % len(DAILY_LEVELS)].topic}


def _medal(now: Moment[Board]) -> Tier | None:
    if not (now.won and now.occasion.day):
        return None
    slips = now.progress.get(DailyMisses).days.get(now.occasion.day, 0)
    return "bronze" if slips > SILVER_SLIPS else "silver" if slips else "gold"


GOAL = Goal(
    tr.plural(
        "Clear the board. Silver allows {n} wrong pair, and gold none.",
        "Clear the board. Silver allows {n} wrong pairs, and gold none.",
        SILVER_SLIPS,
    ),
    _medal,
)


def game_words(options: Mapping[str, str]) -> str:
    if is_classic(options):
        return dotted(tr("Classic"), library.title_of(layout_of(options)))
    if is_today(options):
        return tr("Today’s practice")
    if is_practice(options):
        return subject_of(topics_of(options), listed_facts(options))
    return tr("Level {n}", n=options["level"])


def report(progress: Progress) -> Iterator[Sequence[str | int | date]]:
    """A row for each topic, and then one for each fact that was ever tried."""
    record, history = progress.get(Record), progress.get(History)
    yield HEADINGS
    for level, (topic, title, _) in enumerate(LEVELS, start=1):
        best, tally = record.levels.get(level), record.topics.get(topic, Tally())
        stars, seconds = (best.stars, int(best.seconds)) if best else (0, "")
        yield level, title, "", stars, seconds, tally.right, tally.wrong, "", ""
    tried = sorted(LEVEL_TOPICS, key=lambda topic: -record.topics.get(topic, Tally()).wrong)
    for fact in dict.fromkeys([*record.missed, *history.facts]):
        title, missed = TITLES.get(topic_of(fact, tried) or "", ""), record.missed.get(fact)
        mastered = "" if missed is None else tr("No") if missed.owed else tr("Yes")
        wrong, last = missed.times if missed else 0, max(history.facts.get(fact, ()), default=None)
        right = history.tally(fact).right if last else ""
        yield "", title, words.face(fact), "", "", right, wrong, mastered, last or ""
