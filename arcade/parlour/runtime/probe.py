"""What Parlour's own tests and scripts may look at, whichever way the app is built."""

from typing import Any

from parlour.gfx.atlas import Atlas
from parlour.gfx.frame import Frame
from parlour.play.duel import Match
from parlour.play.household import Household
from parlour.plugin.view import View
from parlour.runtime.app import App
from parlour.runtime.window import Screen
from parlour.scenes.scene import Scene
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.table.play import PlayScene
from parlour.scenes.table.sitting import Sitting
from parlour.scenes.together.split_table import SplitScene
from parlour.ui.targets import Target


class Probe:
    def __init__(self, app: App) -> None:
        self._app = app
        self.household: Household = app.household
        self.room: Surroundings = app.room
        self.screen: Screen = app.screen
        self.atlas: Atlas = app.compositor.atlas
        self.draw, self.frame_took = app.draw, app.frame_took
        self.switch_to, self.greet = app.launcher.switch_to, app.launcher.greet

    @property
    def frame(self) -> Frame:
        return self._app.compositor.frame

    @property
    def targets(self) -> dict[str, Target]:
        """In logical pixels."""
        return self.scene.side_targets() | self._app.compositor.targets

    @property
    def zoom(self) -> float:
        """Window points to a logical pixel."""
        return self._app.compositor.zoom

    @property
    def scene(self) -> Scene:
        """The one on top."""
        return self._app.launcher.stack.top

    @property
    def sittings(self) -> list[Sitting[Any, Any]]:
        base = self._app.launcher.stack.base if self._app.launcher.stack.scenes else None
        if isinstance(base, SplitScene):
            return [half.sitting for half in base.halves]
        return [base.sitting] if isinstance(base, PlayScene) else []

    @property
    def sitting(self) -> Sitting[Any, Any] | None:
        return next(iter(self.sittings), None)

    @property
    def split_match(self) -> Match | None:
        scenes = self._app.launcher.stack.scenes
        return next((scene.match for scene in scenes if isinstance(scene, SplitScene)), None)

    @property
    def view(self) -> View[Any, Any, Any] | None:
        return self.sitting.view if self.sitting else None
