"""Parlour's plug-in contract. docs/api.md describes it, and says what else is public.

Importing this opens nothing, and imports neither pygame nor moderngl.
"""

from parlour import toys
from parlour.core.calendar import today
from parlour.core.easing import ease_in_out, ease_out, linear, overshoot
from parlour.core.house_rules import HouseRule
from parlour.core.jobs import Work
from parlour.core.occasion import Occasion
from parlour.core.options import Option, resolve_options
from parlour.core.progress import Best, Progress
from parlour.core.rect import Rect
from parlour.core.rng import Rng
from parlour.core.rules import IllegalMove, Outcome, Rules
from parlour.core.ruleset import Opponent
from parlour.core.seats import Seat
from parlour.core.timeline import Timeline, Tween
from parlour.gfx import shapes
from parlour.gfx.camera import Camera
from parlour.gfx.colour import Colour
from parlour.gfx.material import Backdrop, Material
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Box, pose
from parlour.gfx.stage import Stage
from parlour.plugin.desk import Desk, Member
from parlour.plugin.duel import Attack, Duel
from parlour.plugin.extras import (
    BoardLine,
    Chart,
    Diagram,
    Emblem,
    Lesson,
    Moment,
    QuickStart,
    Reading,
    Tier,
    Trophy,
    Way,
)
from parlour.plugin.game import Game, Mode
from parlour.plugin.registry import find_modes
from parlour.plugin.rewards import GameLook, Goal, Unlock
from parlour.plugin.scoreboard import Figure, Mark, Scoreboard, SeatCard
from parlour.plugin.showpiece import Showpiece
from parlour.plugin.view import Lobby, Page, Table, View
from parlour.resources import asset
from parlour.ui import level_map, theme, widgets
from parlour.ui.layout import Layout
from parlour.ui.shortcuts import Hotkey
from parlour.ui.source import Device, Source
from parlour.ui.steer import Steer
from parlour.ui.targets import Control, Target
from parlour.ui.ui import Look, Ui
from parlour.words import (
    Domain,
    Notation,
    captioned,
    clock_time,
    dotted,
    either,
    full_date,
    listed,
    notated,
    numeral,
    percent,
    sentences,
    short_date,
    voiced,
)

__version__ = "0.1.0"

__all__ = [
    "Attack",
    "Backdrop",
    "Best",
    "BoardLine",
    "Box",
    "Camera",
    "Chart",
    "Colour",
    "Control",
    "Desk",
    "Device",
    "Diagram",
    "Domain",
    "Duel",
    "Emblem",
    "Figure",
    "Game",
    "GameLook",
    "Goal",
    "Hotkey",
    "HouseRule",
    "IllegalMove",
    "Layout",
    "Lesson",
    "Lobby",
    "Look",
    "Mark",
    "Material",
    "Member",
    "Mesh",
    "Mode",
    "Moment",
    "Notation",
    "Occasion",
    "Opponent",
    "Option",
    "Outcome",
    "Page",
    "Progress",
    "QuickStart",
    "Reading",
    "Rect",
    "Rng",
    "Rules",
    "Scoreboard",
    "Seat",
    "SeatCard",
    "Showpiece",
    "Source",
    "Stage",
    "Steer",
    "Table",
    "Target",
    "Tier",
    "Timeline",
    "Trophy",
    "Tween",
    "Ui",
    "Unlock",
    "View",
    "Way",
    "Work",
    "asset",
    "captioned",
    "clock_time",
    "dotted",
    "ease_in_out",
    "ease_out",
    "either",
    "find_modes",
    "full_date",
    "level_map",
    "linear",
    "listed",
    "notated",
    "numeral",
    "overshoot",
    "percent",
    "pose",
    "resolve_options",
    "sentences",
    "shapes",
    "short_date",
    "theme",
    "today",
    "toys",
    "voiced",
    "widgets",
]
