"""Builds each frame from the scenes, and draws it only if it is new."""

from functools import cache

from parlour.gfx.art import Art
from parlour.gfx.fonts import load_typefaces
from parlour.gfx.frame import Frame
from parlour.gfx.renderer import Renderer
from parlour.gfx.text import Typesetter
from parlour.runtime.window import Screen
from parlour.scenes.notices import Notices
from parlour.scenes.scene import Scene, Stack
from parlour.storage.preferences import Preferences
from parlour.ui import focus
from parlour.ui.layout import zoom_for
from parlour.ui.shortcuts import Controls
from parlour.ui.targets import Action, Attention, Target
from parlour.ui.ui import ScreenUi
from parlour.words.language import Language

CROSS_FADE = 0.22  # seconds
REST_AFTER = 0.1  # seconds without a change before a stage counts as still


class Compositor:
    def __init__(
        self,
        screen: Screen,
        stack: Stack,
        preferences: Preferences,
        notices: Notices,
        language: Language,
        art: Art,
    ) -> None:
        self._screen = screen
        self._stack, self._preferences, self._notices = stack, preferences, notices
        self._language = language
        self._typefaces = cache(load_typefaces)
        self._typesetter = Typesetter(self._typefaces(language.code), art)
        self.atlas = self._typesetter.atlas
        is_window = screen.target is screen.gpu.context.screen
        self._renderer = Renderer(screen.gpu, self._typesetter.atlas, top_down=is_window)
        self._scene: tuple[Scene, object] | None = None
        self._leaving: tuple[Frame, list[int]] | None = None
        self._scene_since = self._frame_since = -CROSS_FADE
        self._stages_since: dict[int, float] = {}
        self._shown: tuple[Frame, list[int]] | None = None
        self._now = 0.0
        self.frame = Frame((0, 0), 1, high=False)
        self.targets: dict[str, Target] = {}
        """Those of the scene on top, in logical pixels."""
        self.back: Action = lambda: None
        self.controls = Controls()

    @property
    def zoom(self) -> float:
        """Window points to a logical pixel."""
        size, stack = self._screen.size, self._stack
        usual = zoom_for(size, int(self._preferences.now.text_size) / 100)
        long, short = stack.base.least_size if stack.scenes else (0, 0)
        return min(usual, max(size) / long, min(size) / short) if long else usual

    @property
    def fading(self) -> bool:
        return self.frame.fade > 0

    @property
    def changing(self) -> bool:
        """Whether the picture changed so lately that another frame may be needed."""
        return self._now - self._frame_since < REST_AFTER or self._renderer.is_behind

    def write_in(self, language: Language) -> None:
        if language.code != self._language.code:
            self._typesetter.use(self._typefaces(language.code))
        self._language = language

    def compose(self, now: float, *, high: bool, nudge: float, woken: bool = False) -> None:
        """Ask the scenes what there is to see and to press.

        `woken` says that the app only woke to look at its clock. If just the interface has
        changed, as when a timer shows a new second, that one frame is all that it needs.
        """
        if self._scene != (scene := (self._stack.top, self._stack.top.arrangement)):
            if self._scene is not None:
                self._leaving = self.frame, self._moving()
                self._scene_since = now
                self._notices.leave_screen()
            self._scene = scene
        frame = self._build(high)
        if frame.atlas_generation != self._typesetter.atlas.generation:
            frame = self._build(high)  # The atlas filled up, and earlier glyphs are gone.
        frame.nudge = (0, round(nudge * frame.density))
        frame.fade = 1 - min((now - self._scene_since + 1 / 60) / CROSS_FADE, 1)
        before = dict(enumerate(self.frame.stages))
        self._stages_since = {
            number: self._stages_since[number] if stage == before.get(number) else now
            for number, stage in enumerate(frame.stages)
        }
        if frame != self.frame and not (woken and frame.stages == self.frame.stages):
            self._frame_since = now
        self.frame, self._now = frame, now

    def draw(self, *, always: bool = False, whole: bool = False) -> bool:
        """`whole` leaves no part of a repaint to later frames."""
        showing = (self.frame, self._moving())
        if showing == self._shown and not (always or self._renderer.is_behind):
            return False
        if self._leaving and self.fading and self._leaving[0].size == self.frame.size:
            self._renderer.keep_for_fade(*self._leaving, promptly=not whole)
        self._leaving, self._shown = None, showing
        self._renderer.draw(self.frame, self._screen.target, moving=showing[1], promptly=not whole)
        self._screen.show()
        return True

    def redraw_soon(self) -> None:
        """The window lost its picture."""
        self._shown = None

    def _moving(self) -> list[int]:
        return [n for n, since in self._stages_since.items() if self._now - since < REST_AFTER]

    def _build(self, high: bool) -> Frame:
        pixels, top, base = self._screen.pixels, self._stack.top, self._stack.base
        frame = Frame(pixels, self.zoom * pixels[0] / self._screen.size[0], high)
        frame.atlas_generation = self._typesetter.atlas.generation
        frame.language = self._language
        frame.high_contrast = self._preferences.now.high_contrast
        top.attention.controls = self.controls
        if base is not top:
            # A covered scene keeps its place, but shows no hover, focus ring or key names.
            base.draw(
                self._ui(
                    frame, base, Attention(focused=base.attention.focused, controls=self.controls)
                )
            )
            frame.reading.clear()
            frame.announced.clear()
        ui = self._ui(frame, top, top.attention)
        top.draw(ui)
        (self.targets, suggested), self.back = ui.finish(), ui.back
        if not frame.stages:
            raise ValueError("a screen must begin with ui.stage or ui.backdrop")
        focus.keep_valid(top.attention, self.targets, suggested)
        self._notices.draw(ui, top.notice_line)
        return frame

    def _ui(self, frame: Frame, scene: Scene, attention: Attention) -> ScreenUi:
        timeline, calm = scene.interface_timeline, self._preferences.now.reduced_motion
        return ScreenUi(frame, self._typesetter, attention, timeline, scene.back, calm)
