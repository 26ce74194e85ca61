"""Flat drawing: boxes, text and icons. Lengths are logical pixels."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, TypeVar, cast

from parlour.core.rect import Point, Rect
from parlour.gfx.camera import Camera
from parlour.gfx.colour import BLACK, WHITE, Colour
from parlour.gfx.frame import Frame
from parlour.gfx.material import Backdrop
from parlour.gfx.quads import CRISP, pack_box, pack_picture, pack_sprite
from parlour.gfx.stage import Layers, Stage
from parlour.gfx.text import Font, Typesetter
from parlour.gfx.wrapping import cut_short, unbroken, wrapped
from parlour.words.joining import briefer

T = TypeVar("T")
Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 14  # a line shrinks this far to fit
LINE_SPACING, TIGHT_SPACING = 1.3, 1.1  # ems
LARGEST_PICTURE = 512  # device pixels along a side; a larger one is magnified
MOST_REMEMBERED = 512  # calls of `Canvas.repeat`
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class _Drawn(NamedTuple):
    quads: bytes
    listed: tuple[list[Any], ...]
    """What it added to each of the frame's lists."""
    answer: object


class Canvas:
    """Later calls draw over earlier ones, and all of it lies over the 3D stages."""

    def __init__(self, frame: Frame, typesetter: Typesetter, window: Rect | None = None) -> None:
        self._frame = frame
        self._typesetter = typesetter
        self._density = frame.density
        self._quads = frame.quads
        self._opacity = 1.0
        self.is_quiet = False
        self._write = frame.language.write
        self.language = frame.language.code
        self._lists: tuple[list[Any], ...] = (
            frame.stages,
            frame.texts,
            frame.clipped,
            frame.reading,
            frame.announced,
            frame.routine,
        )
        self.high_contrast = frame.high_contrast
        self.window = window or Rect(0, 0, *frame.size).scaled(1 / frame.density)

    def backdrop(self, backdrop: Backdrop) -> None:
        """Fill the window, for a screen without a stage behind everything."""
        self._frame.stages.append(Layers(self.window, self._behind(backdrop), None))

    def stage(
        self,
        camera: Camera,
        backdrop: Backdrop,
        viewport: Rect | None = None,
        *,
        in_front: bool = False,
        clear: bool = False,
    ) -> Stage:
        """Begin a 3D scene that fills `viewport`, or the window. It hides what lies there.

        `in_front` promises that nothing still hides what moves, which is then quicker to draw.
        After `veil`, as on a sheet, the scene is an inset that lies over what was drawn before.
        A `clear` stage takes only its lamps from the backdrop, and stands before the earlier one.
        """
        place, behind = viewport or self.window, self._behind(backdrop)
        layers = Layers(place, behind, camera, in_front=in_front, clear=clear)
        if self._frame.veiled is not None:
            self._frame.insets.append((layers.viewport, len(self._frame.quads)))
        self._frame.stages.append(layers)
        frame = self._frame
        return Stage(layers, camera, self._typesetter, self._density, frame.high, frame.language)

    @contextmanager
    def still(self) -> Iterator[None]:
        """Draw on the latest stage's backdrop, where a panel costs nothing until it changes."""
        live, self._quads = self._quads, self._frame.stages[-1].quads
        yield
        self._quads = live

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Make what is drawn within it more transparent."""
        before = self._opacity
        self._opacity *= min(max(opacity, 0), 1)
        yield
        self._opacity = before

    @contextmanager
    def quiet(self) -> Iterator[None]:
        """Text drawn here is not read aloud. All other text is, unless it lies on a target."""
        before, self.is_quiet = self.is_quiet, True
        yield
        self.is_quiet = before

    def announce(self, words: str, *, routine: bool = False) -> None:
        """Have this said once, as it appears. Call it in every frame for as long as it holds.

        What is `routine`, such as a score, is not read to a child who can see the game.
        """
        self._frame.announced.append(words)
        if routine:
            self._frame.routine.append(words)

    def repeat(self, draw: Callable[..., T], *arguments: Hashable) -> T:
        """Like `draw(self, *arguments)`, but remembered, for what is the same in most frames.

        What `draw` does must follow from its arguments alone, and must register no target.
        """
        frame, quads = self._frame, self._quads
        key = draw, arguments, self._opacity, self.is_quiet, self.window
        memory = _memory(
            self._typesetter,
            self._typesetter.atlas.generation,
            frame.size,
            frame.density,
            frame.high,
            frame.high_contrast,
            frame.language,
        )
        if kept := memory.get(key):
            quads.append(kept.quads)
            for whole, part in zip(self._lists, kept.listed, strict=True):
                whole += part
            return cast(T, kept.answer)
        quad, stage, lengths = len(quads), len(frame.stages), [*map(len, self._lists)]
        answer = draw(self, *arguments)
        if frame.insets and len(frame.stages) > stage:
            return answer  # Its quads lie under and over an inset, and cannot be joined.
        quads[quad:] = [b"".join(quads[quad:])]
        if len(memory) >= MOST_REMEMBERED:
            memory.clear()
        added = tuple(whole[at:] for whole, at in zip(self._lists, lengths, strict=True))
        memory[key] = _Drawn(quads[-1], added, answer)
        return answer

    def veil(self) -> None:
        """Dim all that has been drawn so far, as behind a dialog."""
        self._frame.veiled = len(self._frame.quads)

    def box(
        self, rect: Rect, colour: Colour, *, radius: float = 0, bottom: Colour | None = None
    ) -> None:
        """A filled box with round corners, shading down to `bottom` if that is given."""
        top = self._ink(colour)
        lower = top if bottom is None else self._ink(bottom)
        self._quads.append(_box(rect, top, lower, radius, self._density))

    def outline(self, rect: Rect, colour: Colour, *, radius: float = 0, width: float = 2) -> None:
        """A line along the inside of a box's edge."""
        self._quads.append(_rim(rect, self._ink(colour), radius, width, self._density))

    def corners(self, rect: Rect, colour: Colour, radius: float) -> None:
        """Round a stage's viewport, by covering its corners with the colour around it."""
        self._quads.append(_corners(rect, self._ink(colour), radius, self._density))

    def shadow(
        self, rect: Rect, *, radius: float = 0, blur: float = 12, colour: Colour | None = None
    ) -> None:
        """A blurred box. In a bright colour it is a glow."""
        ink = self._ink(colour or BLACK.faded(0.4))
        self._quads.append(_blurred(rect, ink, radius, blur, self._density))

    def icon(self, name: str, centre: Point, colour: Colour, size: float = 24) -> None:
        """One of Parlour's, such as "star", or a game's own, such as "lanterns/lamp"."""
        pixels = max(round(size * self._density), 1)
        x, y = (round(part * self._density - pixels / 2) for part in centre)
        self._quads.append(
            pack_sprite(x, y, self._typesetter.icon(name, pixels), self._ink(colour))
        )

    def picture(self, name: str, rect: Rect) -> None:
        """One of a game's own, such as "lanterns/moon", as large as fits in `rect`."""
        bounds = snapped(rect, self._density)
        scale = min(LARGEST_PICTURE / max(bounds.w, bounds.h, 1), 1)
        size = max(round(bounds.w * scale), 1), max(round(bounds.h * scale), 1)
        self._quads.append(
            pack_picture(bounds, self._typesetter.picture(name, size), self._opacity)
        )

    def can_show(self, text: str) -> bool:
        """Whether Parlour's fonts or the system's have every character."""
        return self._typesetter.can_set(text)

    def text_width(self, text: str, size: float, font: Font = "body") -> float:
        return self._typesetter.width(self._write(text), font) * size

    def text(
        self,
        text: str,
        rect: Rect,
        colour: Colour,
        *,
        size: float = 20,
        font: Font = "body",
        align: Align = "centre",
    ) -> None:
        """One line, halfway down `rect`.

        Where it has no room it shrinks, takes a briefer form, breaks in two, and is at last cut
        short.
        """
        if not self.is_quiet:
            self._frame.reading.append((text, rect.centre))
        if self.text_width(text, size, font) <= rect.w + 0.01:
            self._line(self._write(text), rect, colour, size, font, align)
            return
        size, lines = self._squeezed(text, rect, size, font)
        rows = rect.middle(rect.w, len(lines) * size * TIGHT_SPACING).rows(len(lines))
        for line, row in zip(lines, rows if lines[1:] else [rect], strict=True):
            self._line(line, row, colour, size, font, align)

    def fitted(
        self, text: str, width: float, size: float = SMALLEST_TEXT, font: Font = "body"
    ) -> str:
        """The fullest form of a message that fits on a line, or else its briefest."""
        while self.text_width(text, size, font) > width and (shorter := briefer(text)) is not None:
            text = shorter
        return text

    def wrap(self, text: str, width: float, size: float = 20, font: Font = "body") -> list[str]:
        """Sentences, broken between words into lines that fit `width`."""
        return wrapped(self._write(text), width, partial(self.text_width, size=size, font=font))

    def paragraph_height(self, text: str, width: float, size: float = 20) -> float:
        return len(self.wrap(text, width, size)) * size * LINE_SPACING

    def paragraph(
        self, text: str, rect: Rect, colour: Colour, *, size: float = 20, align: Align = "centre"
    ) -> None:
        """Sentences, wrapped from the top of `rect`. They shrink rather than run over its foot."""
        if not self.is_quiet:
            self._frame.reading.append((text, rect.centre))
        room = rect.h + size * (LINE_SPACING - 1)
        while self.paragraph_height(text, rect.w, size) > room and size > SMALLEST_TEXT:
            size -= 1
        if len(lines := self.wrap(text, rect.w, size)) * size * LINE_SPACING > room:
            self._frame.clipped.append(self._write(text))
        for words in lines:
            line, rect = rect.cut_top(size * LINE_SPACING)
            self._line(words, line, colour, size, "body", align)

    def _squeezed(self, text: str, rect: Rect, size: float, font: Font) -> tuple[float, list[str]]:
        least = min(size, SMALLEST_TEXT)
        line = self._write(self.fitted(text, rect.w, least, font))
        if (width := self.text_width(line, size, font)) * least <= rect.w * size:
            return min(max(int(size * rect.w / (width or 1)), least), size), [line]
        largest = int(min(size, rect.h / 2 / TIGHT_SPACING))
        for smaller in range(largest, int(least) - 1, -1):
            if len(lines := self.wrap(line, rect.w, smaller, font)) <= min(len(unbroken(line)), 2):
                return smaller, lines
        self._frame.clipped.append(line)
        return least, [cut_short(line, rect.w, partial(self.text_width, size=least, font=font))]

    def _line(
        self, line: str, rect: Rect, colour: Colour, size: float, font: Font, align: Align
    ) -> None:
        """`line` is in the player's language already."""
        x = rect.x + (rect.w - self._typesetter.width(line, font) * size) * _ALIGNMENTS[align]
        baseline = rect.y + (rect.h + self._typesetter.cap_height(font) * size) / 2
        pen = round(x * self._density), round(baseline * self._density)
        pixels = round(size * self._density * 4) / 4
        self._quads.append(self._typesetter.line(line, font, pixels, pen, self._ink(colour)))
        self._frame.texts.append(line)

    def _ink(self, colour: Colour) -> Colour:
        colour = _starker(colour) if self.high_contrast else colour
        return colour if self._opacity == 1 else colour.faded(self._opacity)

    def _behind(self, backdrop: Backdrop) -> Backdrop:
        """In high contrast it is dark and plain."""
        if not self.high_contrast:
            return backdrop
        return Backdrop(backdrop.inner.mix(BLACK, 0.82), backdrop.outer.mix(BLACK, 0.9))


@lru_cache(maxsize=1)
def _memory(*_manner: Hashable) -> dict[Hashable, _Drawn]:
    return {}


@lru_cache(maxsize=256)
def _starker(colour: Colour) -> Colour:
    """Dark colours go nearly black, and pale ones white. Strong hues stay."""
    if colour.luma < 0.36 and max(colour[:3]) < 0.75:
        return colour.mix(BLACK.faded(colour.a), 0.62)
    is_pale = colour.luma > 0.5 and max(colour[:3]) - min(colour[:3]) < 0.22
    return (
        colour.mix(WHITE.faded(colour.a), 0.9 if colour.luma > 0.65 else 0.3) if is_pale else colour
    )


def snapped(rect: Rect, density: float) -> Rect:
    """In whole device pixels, so that straight edges are sharp."""
    x, y = round(rect.x * density), round(rect.y * density)
    return Rect(x, y, round(rect.right * density) - x, round(rect.bottom * density) - y)


@lru_cache(maxsize=512)
def _box(rect: Rect, top: Colour, bottom: Colour, radius: float, density: float) -> bytes:
    shape = snapped(rect, density)
    return pack_box(shape, shape, top, bottom, radius * density, CRISP if radius else 0.1)


@lru_cache(maxsize=256)
def _blurred(rect: Rect, colour: Colour, radius: float, blur: float, density: float) -> bytes:
    shape, softness = snapped(rect, density), max(blur * density, CRISP)
    return pack_box(shape.inset(-softness), shape, colour, colour, radius * density, softness)


@lru_cache(maxsize=256)
def _rim(rect: Rect, colour: Colour, radius: float, width: float, density: float) -> bytes:
    shape, stroke = snapped(rect, density), max(round(width * density), 1)
    strips = _edge_strips(shape, max(radius * density, stroke) + 1)
    return b"".join(
        pack_box(s, shape, colour, colour, radius * density, CRISP, stroke) for s in strips
    )


@lru_cache(maxsize=64)
def _corners(rect: Rect, colour: Colour, radius: float, density: float) -> bytes:
    """With a pixel's border all round, since Mesa lets samples slip past a scissor's edge."""
    shape = snapped(rect, density)
    strips = _edge_strips(shape.inset(-1), radius * density + 2)
    return b"".join(pack_box(s, shape, colour, colour, radius * density, 0.5, -1) for s in strips)


def _edge_strips(rect: Rect, depth: float) -> tuple[Rect, ...]:
    """The border of a rectangle in four parts, so that no time goes on its empty middle."""
    depth = int(min(depth, rect.w / 2, rect.h / 2))
    top, rest = rect.cut_top(depth)
    bottom, rest = rest.cut_bottom(depth)
    return top, bottom, rest.cut_left(depth)[0], rest.cut_right(depth)[0]
