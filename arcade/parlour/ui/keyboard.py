"""A line of text, and keys on the screen with which a finger or a pad can type it."""

import math
from collections.abc import Sequence
from functools import partial

from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.gfx.writing import JOINERS, is_right_to_left
from parlour.platform import clipboard
from parlour.ui import theme, widgets
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import captioned, listed, tr, voiced

ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyz-'.",
    "áàâäãåāăąæçćčďđéèêëēėęěğģíìîïīįıķĺļľłñńņň",
    "óòôöõøōőœŕřśşšșßťțþðúùûüūůűųýÿźżž",
    "ảạắằẳẵặấầẩẫậẻẽẹếềểễệỉĩịỏọốồổỗộơớờởỡợủũụưứừửữựỳỷỹỵ",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓќѕ",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん"
    "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょー",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"
    "ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォッャュョヴー",
    "0123456789!?&_",
)
"""What the fonts cover, in small letters."""
FIRST_LETTERS = {"uk": "ж", "ja": "あ"}
"""For these languages the keys open on the alphabet that has this letter."""
CAPITALS = {
    "\N{LATIN SMALL LETTER DOTLESS I}": "İ"
}  # Turkish pairs them the other way: both are here.
KEY_GAP = 4
MOST_SHOWN = 120  # characters
SIGNS = {
    "-": tr.context("sign", "hyphen"),
    "'": tr.context("sign", "apostrophe"),
    ".": tr.context("sign", "full stop"),
    "!": tr.context("sign", "exclamation mark"),
    "?": tr.context("sign", "question mark"),
    "&": tr.context("sign", "ampersand"),
    "_": tr.context("sign", "underscore"),
    " ": tr.context("sign", "space"),
}
"""A voice passes over these, unless it is given their names."""


def spelt(text: str) -> str:
    """Spoken a character at a time."""
    return voiced(text, listed(*(SIGNS.get(char, char) for char in text)))


class Keyboard:
    """`plain` is for codes: capitals only, and no spaces. With `lines`, pasted lines stay apart."""

    def __init__(
        self,
        text: str,
        longest: int,
        alphabets: Sequence[str] = ALPHABETS,
        *,
        plain: bool = False,
        lines: bool = False,
    ) -> None:
        self.text = text
        self.typed = 0
        """How often a real keyboard has typed into it."""
        self.caret = Rect(0, 0, 0, 0)
        """Where an input method's text begins, as it was last drawn."""
        self.first_key = ""
        """The target at which a pad starts."""
        self._composing = ""
        self._longest, self._alphabets, self._plain = longest, alphabets, plain
        self._has_lines = lines
        self._page, self._shifted = 0, False

    def type(self, text: str) -> None:
        self.typed += 1
        self._add(text)

    def paste(self) -> None:
        self.type(clipboard.get())

    def compose(self, text: str) -> None:
        """Show what an input method has not yet made final."""
        self._composing = text[:MOST_SHOWN]

    def erase(self) -> None:
        self.text = self.text[:-1]

    def draw_field(self, ui: Ui, rect: Rect, empty: str) -> None:
        ui.box(rect, theme.NIGHT, radius=theme.CORNER)
        ui.outline(rect, theme.MUTED, radius=theme.CORNER)
        room, size = rect.inset(2 * GAP, 0), theme.HEADING
        shown = (self.text + self._composing)[-MOST_SHOWN:].replace("\n", " · ").replace("\t", " ")
        while ui.text_width(shown, SMALLEST_TEXT, "display") > room.w:
            shown = "…" + shown[2:]  # The end is where the typing is.
        held = spelt(shown) if self._plain else shown
        ui.announce(captioned(empty, held or tr.context("text field", "empty")))
        with ui.quiet():
            if not shown:
                ui.text(empty, room.moved(6, 0), theme.MUTED, align="left")
            ui.text(shown, room, theme.CREAM, size=size, font="display", align="left")
        whole = ui.text_width(shown, size, "display")
        width = min(whole, room.w)
        open_part = min(ui.text_width(self._composing, size, "display") / (whole or 1), 1) * width
        self.caret = Rect(room.x + width - open_part, rect.y, open_part + 2, rect.h)
        if self._composing:
            ui.box(Rect(self.caret.x, rect.bottom - 9, open_part, 2), theme.GOLD)
        # A name that runs from right to left grows at its left end.
        is_backwards = {is_right_to_left(char) for char in shown if char.isalpha()} == {True}
        x = room.x - 3 if is_backwards else room.x + width + 1
        ui.box(Rect(x, rect.y + 10, 2, rect.h - 20), theme.GOLD)

    def draw_keys(self, ui: Ui, room: Rect) -> None:
        last_row, room = room.cut_bottom(BUTTON, KEY_GAP)
        across = min(int((room.w + KEY_GAP) // (BUTTON + KEY_GAP)), 10)
        down = int((room.h + KEY_GAP) // (BUTTON + KEY_GAP))
        most = across * down
        first = FIRST_LETTERS.get(ui.language)
        alphabets = sorted(self._alphabets, key=lambda each: not (first and first in each))
        pages = [a[at : at + most] for a in alphabets for at in range(0, len(a), most)]
        page, self.first_key = pages[self._page % len(pages)], f"key/{pages[0][0]}"
        # The keys grow to fill the room, in rows that are about equally long.
        rows = room.rows(max(math.ceil(len(page) / across), min(down, 3)), KEY_GAP)
        cells = [c for row in rows for c in row.columns(math.ceil(len(page) / len(rows)), KEY_GAP)]
        # A word begins with a capital, and Shift turns that round.
        capital = self._plain or self._shifted != (self.text[-1:] in ("", " ", "-", "\n"))
        for char, cell in zip(page, cells, strict=False):
            shown = CAPITALS.get(char, char.upper()) if capital else char
            shown = shown if len(shown) == 1 else char
            # The label keeps one case, or a key would be said again as typing changes its face.
            key = Target(f"key/{char}", spelt(char), cell, partial(self._add, shown))
            widgets.worded_button(ui, key, shown)
        self._draw_extras(ui, last_row, pages)

    def _draw_extras(self, ui: Ui, row: Rect, pages: Sequence[str]) -> None:
        extras = {"erase": (tr.context("key", "Erase"), self.erase)}
        if not self._plain:
            extras = {
                "shift": (tr.context("key", "Shift"), self._shift),
                "space": (tr.context("key", "Space"), partial(self._add, " ")),
                **extras,
            }
        if not (self._plain or self._has_lines):  # The others have a button of their own.
            extras = {"paste": (tr("Paste"), self.paste), **extras}
        if self._has_lines:
            extras = {"line": (tr.context("key", "New line"), partial(self._add, "\n")), **extras}
            extras = {k: v for k, v in extras.items() if k != "shift" or len(pages) > 1}
        if "".join(pages).isdecimal():  # A number has no spaces and no lines.
            extras = {"erase": extras["erase"]}
        if len(pages) > 1:
            sample = pages[(self._page + 1) % len(pages)][:3].upper()
            more = voiced(sample, tr("More keys, from {letters}", letters=spelt(sample)))
            extras = {"more": (more, self._turn), **extras}
        for (name, (label, press)), cell in zip(
            extras.items(), row.columns(len(extras), KEY_GAP), strict=True
        ):
            key = Target(f"keys/{name}", label, cell, press)
            if name == "shift":
                key.role, key.state = "switch", "on" if self._shifted else "off"
            widgets.worded_button(ui, key, label)

    def _add(self, text: str) -> None:
        text = (text.upper() if self._plain else text).replace("\r\n", "\n").replace("\r", "\n")
        kept = "\n\t" * self._has_lines + JOINERS * (not self._plain)
        text = "".join(
            c if c.isprintable() or c in kept else " " * (c in "\xa0\u202f\u3000") for c in text
        )
        self.text, self._shifted = (self.text + text).lstrip()[: self._longest], False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn(self) -> None:
        self._page += 1
