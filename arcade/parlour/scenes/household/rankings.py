"""What the household's table holds: best scores, or else wins, or a game's own chart."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar

from parlour.core import daily
from parlour.core.slots import DAILY_SLOTS, PINNED, plain_slot
from parlour.play.household import Household
from parlour.plugin.extras import Chart
from parlour.plugin.game import Mode
from parlour.scenes.household import naming
from parlour.scenes.household.standings import Entry, Row, Standings, merit
from parlour.storage.profiles import Profile
from parlour.storage.records import Result
from parlour.words import captioned, dotted, numeral, tr

T = TypeVar("T")

WEEK, ALL_TIME, LATEST = tr("This week"), tr("All time"), tr("Latest")
NONE_YET, NOT_RANKED = tr("No wins or scores yet."), tr("These games are not ranked.")


def of_results(household: Household, mode: Mode[Any, Any], page: str) -> Standings:
    """A week begins on Monday."""
    records, today = household.store.records, daily.today()
    monday = today - timedelta(today.weekday())
    if scores := records.high_scores(mode.id, page):
        bests = {WEEK: records.weeks_high_scores(mode.id, page, monday), ALL_TIME: scores}
        columns = _worded(bests, partial(_score, mode, page))
    else:
        wins = {
            WEEK: records.weeks_wins(mode.id, page, monday),
            ALL_TIME: records.wins(mode.id, page),
        }
        columns = _worded(wins, partial(_wins, mode, page))
    return _standings(household, columns, NOT_RANKED if page in PINNED else NONE_YET)


def of_charts(household: Household, charts: Mapping[Profile, Chart]) -> Standings:
    """By each player's last reading."""
    last = {p.id: c.readings[-1] for p, c in charts.items() if c.readings and c.over_time}
    entries = {player: Entry(r.amount, r.words, r.label) for player, r in last.items()}
    is_ranked = any(chart.over_time for chart in charts.values())
    return _standings(household, {LATEST: entries}, NONE_YET if is_ranked else NOT_RANKED)


def _worded(
    columns: Mapping[str, Mapping[int, T]], word: Callable[[T], Entry]
) -> dict[str, dict[int, Entry]]:
    return {name: {p: word(each) for p, each in column.items()} for name, column in columns.items()}


def _standings(
    household: Household, columns: Mapping[str, Mapping[int, Entry]], empty: str
) -> Standings:
    rows = [
        Row(
            player.name,
            player.colour,
            household.figure_of(player),
            player.id == household.store.profile,
            tuple(column.get(player.id) for column in columns.values()),
        )
        for player in household.profiles.all()
    ]
    rows.sort(key=lambda row: [*map(merit, reversed(row.entries))], reverse=True)
    return Standings(tuple(columns), tuple(rows), empty)


def _score(mode: Mode[Any, Any], page: str, best: Result) -> Entry:
    score, when = best.score or 0, naming.day_words(best.finished_at)
    note = dotted(tr("assisted") if best.assisted else when, naming.name_of(mode, best.options))
    return Entry(score, mode.score_text(score, plain_slot(page)), note, bool(best.assisted))


def _wins(mode: Mode[Any, Any], page: str, counts: tuple[int, int]) -> Entry:
    wins, helped = counts
    if own := mode.slot_text(plain_slot(page)):
        words = captioned(own[1], numeral(wins))
    elif page == DAILY_SLOTS:
        words = tr.plural("{n} solved", "{n} solved", wins)
    else:
        words = tr.plural("{n} won", "{n} won", wins)
    return Entry(wins, words, tr.plural("{n} assisted", "{n} assisted", helped) if helped else "")
