"""Flat drawing: boxes, text and icons. Lengths are logical pixels."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar, cast

from parlour.core.rect import Point, Rect
from parlour.gfx.camera import Camera
from parlour.gfx.colour import BLACK, WHITE, Colour
from parlour.gfx.frame import Frame
from parlour.gfx.material import Backdrop
from parlour.gfx.quads import CRISP, pack_box, pack_sprite
from parlour.gfx.stage import Layers, Stage
from parlour.gfx.text import Font, Typesetter

T = TypeVar("T")
Align = Literal["left", "centre", "right"]

SMALLEST_TEXT = 14  # a line shrinks this far to fit, and is then cut short
LINE_SPACING = 1.3  # ems
MOST_REMEMBERED = 512  # calls of `Canvas.repeat`
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class _Drawn(NamedTuple):
    quads: bytes
    texts: list[str]
    stages: list[Layers]
    answer: object


class Canvas:
    """Later calls draw over earlier ones, and all of it lies over the 3D stages."""

    def __init__(self, frame: Frame, typesetter: Typesetter) -> None:
        self._frame = frame
        self._typesetter = typesetter
        self._density = frame.density
        self._quads = frame.quads
        self._opacity = 1.0
        self.high_contrast = frame.high_contrast
        self.window = Rect(0, 0, *frame.size).scaled(1 / frame.density)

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
    ) -> Stage:
        """Begin a 3D scene that fills `viewport`, or the window. It hides what lies there.

        `in_front` promises that nothing still hides what moves, which is then quicker to draw.
        After `veil`, as on a sheet, the scene is an inset that lies over what was drawn before.
        """
        layers = Layers(viewport or self.window, self._behind(backdrop), camera, in_front=in_front)
        if self._frame.veiled is not None:
            self._frame.insets.append((layers.viewport, len(self._frame.quads)))
        self._frame.stages.append(layers)
        return Stage(layers, camera, self._typesetter, self._density, self._frame.high)

    @contextmanager
    def still(self) -> Iterator[None]:
        """Draw on the latest stage's backdrop, where a panel costs nothing until it changes."""
        live, self._quads = self._quads, self._frame.stages[-1].quads
        yield
        self._quads = live

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= min(max(opacity, 0), 1)
        yield
        self._opacity = before

    def repeat(self, draw: Callable[..., T], *arguments: Hashable) -> T:
        """Like `draw(self, *arguments)`, but remembered, for what is the same in most frames.

        What `draw` does must follow from its arguments alone, and must register no target.
        """
        frame, quads, key = self._frame, self._quads, (draw, arguments, self._opacity)
        memory = _memory(
            self._typesetter,
            self._typesetter.atlas.generation,
            frame.size,
            frame.density,
            frame.high,
            frame.high_contrast,
        )
        if kept := memory.get(key):
            quads.append(kept.quads)
            frame.texts += kept.texts
            frame.stages += kept.stages
            return cast(T, kept.answer)
        quad, text, stage = len(quads), len(frame.texts), len(frame.stages)
        answer = draw(self, *arguments)
        if frame.insets and len(frame.stages) > stage:
            return answer  # Its quads lie under and over an inset, and cannot be joined.
        quads[quad:] = [b"".join(quads[quad:])]
        if len(memory) >= MOST_REMEMBERED:
            memory.clear()
        memory[key] = _Drawn(quads[-1], frame.texts[text:], frame.stages[stage:], answer)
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
        pixels = max(round(size * self._density), 1)
        x, y = (round(part * self._density - pixels / 2) for part in centre)
        self._quads.append(
            pack_sprite(x, y, self._typesetter.icon(name, pixels), self._ink(colour))
        )

    def can_show(self, text: str) -> bool:
        """Whether the fonts have every character."""
        return self._typesetter.can_set(text)

    def text_width(self, text: str, size: float, font: Font = "body") -> float:
        return self._typesetter.width(text, font) * size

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
        """One line, halfway down `rect`. It shrinks rather than run over."""
        if (width := self.text_width(text, size, font)) > rect.w + 0.01:
            size = max(int(size * rect.w / width), min(size, SMALLEST_TEXT))
            while len(text) > 1 and self.text_width(text, size, font) > rect.w:
                text = text[:-2].rstrip() + "…"
            width = self.text_width(text, size, font)
        x = rect.x + (rect.w - width) * _ALIGNMENTS[align]
        baseline = rect.y + (rect.h + self._typesetter.cap_height(font) * size) / 2
        pen = round(x * self._density), round(baseline * self._density)
        pixels = round(size * self._density * 4) / 4
        self._quads.append(self._typesetter.line(text, font, pixels, pen, self._ink(colour)))
        self._frame.texts.append(text)

    def shortened(self, text: str, width: float) -> str:
        """A line of parts with dots between them, less the last parts if it could not fit."""
        while "·" in text and self.text_width(text, SMALLEST_TEXT) > width:
            text = text.rpartition("·")[0].strip()
        return text

    def wrap(self, text: str, width: float, size: float = 20) -> list[str]:
        """Sentences, broken between words into lines that fit `width`."""
        lines: list[str] = []
        for word in (part for each in text.split() for part in self._broken(each, width, size)):
            if lines and self.text_width(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) > 1 and " " not in lines[-1] and lines[-2].count(" ") >= 3:
            kept, _, moved = lines[-2].rpartition(" ")  # No word stands alone on the last line.
            if self.text_width(f"{moved} {lines[-1]}", size) <= width:
                lines[-2:] = [kept, f"{moved} {lines[-1]}"]
        return lines

    def paragraph_height(self, text: str, width: float, size: float = 20) -> float:
        return len(self.wrap(text, width, size)) * size * LINE_SPACING

    def paragraph(
        self, text: str, rect: Rect, colour: Colour, *, size: float = 20, align: Align = "centre"
    ) -> None:
        """Sentences, wrapped from the top of `rect`."""
        for words in self.wrap(text, rect.w, size):
            line, rect = rect.cut_top(size * LINE_SPACING)
            self.text(words, line, colour, size=size, align=align)

    def _broken(self, word: str, width: float, size: float) -> Iterator[str]:
        """A word such as a path, in parts that fit and end at a slash where they can."""
        while len(word) > 1 and self.text_width(word, size) > width:
            fits = (n for n in range(len(word), 1, -1) if self.text_width(word[:n], size) <= width)
            length = next(fits, 1)
            if (last_slash := max(word.rfind(slash, 1, length) for slash in "/\\")) > 0:
                length = last_slash + 1
            yield word[:length]
            word = word[length:]
        yield word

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
