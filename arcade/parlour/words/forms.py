"""Numbers, times and dates, which each language writes in its own way."""

from datetime import date

from parlour.words.messages import Entry, Phrase, Value, tr, voiced

MONTHS = (
    # Translators: as it stands beside a day, so in the genitive where there is one.
    (tr.context("month in a date", "January"), tr.context("short month", "Jan")),
    (tr.context("month in a date", "February"), tr.context("short month", "Feb")),
    (tr.context("month in a date", "March"), tr.context("short month", "Mar")),
    (tr.context("month in a date", "April"), tr.context("short month", "Apr")),
    (tr.context("month in a date", "May"), tr.context("short month", "May")),
    (tr.context("month in a date", "June"), tr.context("short month", "Jun")),
    (tr.context("month in a date", "July"), tr.context("short month", "Jul")),
    (tr.context("month in a date", "August"), tr.context("short month", "Aug")),
    (tr.context("month in a date", "September"), tr.context("short month", "Sep")),
    (tr.context("month in a date", "October"), tr.context("short month", "Oct")),
    (tr.context("month in a date", "November"), tr.context("short month", "Nov")),
    (tr.context("month in a date", "December"), tr.context("short month", "Dec")),
)
MONTHS_ALONE = (
    # Translators: as it stands with no day, so in the nominative.
    tr.context("month alone", "January"),
    tr.context("month alone", "February"),
    tr.context("month alone", "March"),
    tr.context("month alone", "April"),
    tr.context("month alone", "May"),
    tr.context("month alone", "June"),
    tr.context("month alone", "July"),
    tr.context("month alone", "August"),
    tr.context("month alone", "September"),
    tr.context("month alone", "October"),
    tr.context("month alone", "November"),
    tr.context("month alone", "December"),
)

_BARE = Entry(tr, "{n}")


def numeral(n: int) -> str:
    """A number that stands alone, with its digits in groups."""
    return Phrase(_BARE, {"n": n})


def percent(share: float) -> str:
    """From a share of 1, such as "75%"."""
    return tr("{n}%", n=round(100 * share))


def clock_time(seconds: float) -> str:
    """Such as "3:07", or "1:03:07" from an hour on."""
    minutes, rest = divmod(int(seconds), 60)
    printed = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    spoken = tr(
        "{minutes} and {seconds}",
        minutes=tr.plural("{n} minute", "{n} minutes", minutes),
        seconds=(ending := tr.plural("{n} second", "{n} seconds", rest)),
    )
    return voiced(f"{printed}:{rest:02}", spoken if minutes else ending)


def long_date(day: date) -> str:
    """Such as "4 March"."""
    return tr.context("long date", "{day} {month}", day=_day(day), month=MONTHS[day.month - 1][0])


def short_date(day: date) -> str:
    """Such as "4 Mar"."""
    return tr.context("short date", "{day} {month}", day=_day(day), month=_short_month(day))


def full_date(day: date) -> str:
    """Such as "4 Mar 2026"."""
    return tr("{day} {month} {year}", day=_day(day), month=_short_month(day), year=str(day.year))


def month_name(day: date) -> str:
    """Such as "Mar 2026"."""
    month = voiced(MONTHS[day.month - 1][1], MONTHS_ALONE[day.month - 1])
    return tr("{month} {year}", month=month, year=str(day.year))


def _day(day: date) -> Value:
    # Translators: as it stands in a date, such as "1er" in French.
    return tr.context("first day of a month", "1") if day.day == 1 else day.day


def _short_month(day: date) -> str:
    whole, short = MONTHS[day.month - 1]
    return voiced(short, whole)
