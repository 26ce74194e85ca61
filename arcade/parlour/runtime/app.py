"""The app: one tick takes events in and puts a frame out."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from parlour.audio.mixer import Mixer
from parlour.audio.read_aloud import ReadAloud
from parlour.core.rect import Rect
from parlour.gfx.art import Art
from parlour.input import pointers
from parlour.input.devices import PAD_LOST, Devices
from parlour.input.gesture import Surface
from parlour.input.intents import Command, Intent, Pointer, Request
from parlour.input.nudge import Nudge
from parlour.input.router import Router
from parlour.input.sides import Sides
from parlour.play.household import Household
from parlour.plugin.faults import game_log
from parlour.plugin.registry import Registry
from parlour.resources import own_pictures
from parlour.runtime.compositor import REST_AFTER, Compositor
from parlour.runtime.governor import Governor
from parlour.runtime.window import Screen, is_software
from parlour.runtime.window_keeper import WindowKeeper
from parlour.scenes.launcher import Launcher
from parlour.scenes.notices import Notices
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.toasts import Toasts
from parlour.storage.preferences import Preferences
from parlour.ui.announcer import Announcer
from parlour.ui.shortcuts import READING
from parlour.ui.source import KEYS, Source
from parlour.ui.steer import Steer
from parlour.words import sentences, tr

if TYPE_CHECKING:
    from parlour.runtime.exposure import Exposure

LONGEST_STEP = 0.1  # seconds; a longer stall does not fast-forward the game
AMBIENT_FOR = 30.0  # seconds after the last input
SILENT_AFTER = 300.0  # seconds without input, after which the audio device is let go
LONGEST_SPENT = 2.0  # seconds; a longer gap between ticks is a computer that was suspended
DUCK_FOR = 0.3  # seconds after the voice falls silent, so that the music stays down between lines
RECENT_RUMBLES = 64
NOBODY_READS = tr("To hear the game, start a screen reader or turn on Read aloud in Settings.")


class App:
    def __init__(
        self,
        screen: Screen,
        registry: Registry,
        preferences: Preferences,
        notices: Notices,
        exports: Path,
    ) -> None:
        self.screen = screen
        self._slow = is_software(screen.gpu)
        self._governor = Governor()
        self._preferences = preferences
        self._nudge = Nudge()
        self._now = self._last_input = 0.0
        self._time = 0.0
        """Like `_now`, but without the stalls and sleeps; animation runs on it."""
        self._focused, self._minimised = True, False
        self._started = False
        self._stale = False
        """Set by a press. The next event must meet the screen that it made."""
        self._window = WindowKeeper(screen, preferences)
        self.rumbles: deque[tuple[float, float]] = deque(maxlen=RECENT_RUMBLES)
        self.mixer = Mixer()
        self.devices = Devices(notices.tell)
        self.router = Router(self.mixer.play)
        self._sides: Sides | None = None
        self._exposure: Exposure | None = None
        toasts = Toasts()
        self.household = Household(registry, preferences, toasts.add)
        announcer = Announcer(self.household.language)
        read_aloud = ReadAloud(announcer, notices.tell)
        self.room = Surroundings(self.mixer, notices, announcer, read_aloud, self._rumble, toasts)
        self.launcher = Launcher(self.household, self.room, exports)
        art = Art(registry.files("icons"), registry.files("pictures") | own_pictures())
        self.compositor = Compositor(
            screen, self.launcher.stack, preferences, notices, self.household.language, art
        )
        for name in registry.broken:
            missing = tr("The game “{name}” could not be loaded.", name=name)
            notices.tell(sentences(missing, registry.reasons.get(name)))
        self.launcher.show_menu()

    @property
    def high_quality(self) -> bool:
        quality = self._preferences.now.quality
        return not self._slow if quality == "auto" else quality == "high"

    @property
    def busy(self) -> bool:
        """Whether the player has anything to wait for."""
        top = self.launcher.stack.top
        moving = self.compositor.fading or top.interface_timeline.busy
        waiting = self._preferences.store.database.is_awaited
        return top.busy or moving or waiting or self.router.in_double_click(self._now)

    @property
    def can_sleep(self) -> bool:
        """Whether nothing will happen until the next event."""
        stirred = self._now - self._last_input < REST_AFTER
        toasting = self.room.toasts.waiting and self.launcher.stack.top.has_room_for_toast
        pending = (self.room.notices.waiting or toasting) and self._attended
        held = self.devices.held
        lively = self.launcher.stack.top.lively
        changing = self.compositor.changing or self.mixer.changing
        saving = self._preferences.store.database.is_working
        changing |= self._exposure is not None and self._exposure.has_more_to_say
        return not (self.busy or changing or lively or stirred or pending or held or saving)

    def play(self, mode_id: str, options: dict[str, str], seed: int | None) -> None:
        with self._game_guard(self.household.registry.find(mode_id)[0].title):
            self.launcher.play(mode_id, options, seed)
        self.router.forget_click()

    def tick(self, seconds: float, events: Iterable[Event], *, unseen: bool = False) -> None:
        """Let time pass, act on the events, and compose the frame that follows unless `unseen`."""
        events = list(events)
        woken = seconds > LONGEST_STEP and not events and self.can_sleep
        self._now += seconds
        step = min(seconds, LONGEST_STEP)
        self._time += step
        with self._game_guard():
            self.launcher.follow_data(seconds)
            self._update(step)
            self.launcher.stack.top.spend(min(seconds, LONGEST_SPENT))
        if not self.compositor.frame.stages:
            self._compose()
        for event in events:
            self._catch_up()
            side = self._side_of(event)
            for intent in self._translate(event, side):
                self._act(intent, side)
        for scene, side, request in self._exposure.requests() if self._exposure else ():
            if scene is self.launcher.stack.top:
                self._act(request, side)
        for intent in self.devices.buttons.while_held(self._now, step):
            self._act(intent)
        self.devices.typist.update(self.launcher.stack.top.keyboard, self._now)
        with self._game_guard():
            self._update(0)  # A pause must show in this frame, since the app may sleep after it.
        self._apply_settings(step)
        if not unseen:
            self._compose(woken=woken)
            self._speak()
        keyboard = self.launcher.stack.top.keyboard
        self._window.take_text(keyboard.caret.scaled(self._logical_window[1]) if keyboard else None)

    def draw(self, *, always: bool = False, whole: bool = False) -> bool:
        """Says whether there was a new frame to show."""
        if always or not self._minimised:
            with self._game_guard():
                return self.compositor.draw(always=always, whole=whole)
        return False

    def frame_took(self, seconds: float) -> None:
        """Automatic quality steps down, until the next start, if too many frames are late."""
        # A desktop may slow a window that is not in use.
        on_trial = self._preferences.now.quality == "auto" and not self._slow and self._attended
        if on_trial and self._governor.is_too_slow(seconds, self.screen.refresh_rate):
            self._slow = True
            self.room.notices.tell(tr("Graphics are now on Low, to keep play smooth."))

    def start_devices(self) -> None:
        """Open the gamepads, the sound and the screen reader. They come after the first frame."""
        self.devices.gamepads.start()
        import_module("pyrr.geometric_tests")  # Or the first move over a piece would wait for it.
        if reader := self.screen.reader:
            from parlour.runtime.exposure import Exposure

            self._exposure = Exposure(reader, self.room.announcer)
        self._started = True

    def close(self) -> None:
        self._window.remember()
        self.launcher.stack.close()
        self.devices.gamepads.close()
        self.room.read_aloud.close()
        self.mixer.close()

    @property
    def _attended(self) -> bool:
        return self._focused and not self._minimised

    def _update(self, seconds: float) -> None:
        room, stack = self.room, self.launcher.stack
        lively = self.high_quality and not self._preferences.now.reduced_motion
        room.ambient_motion = lively and self._now - self._last_input < AMBIENT_FOR
        if self._attended:
            room.notices.update(seconds)
            room.toasts.update(seconds if stack.top.has_room_for_toast else 0, stack.top.pace)
        for scene in list(stack.scenes):
            scene.interface_clock.advance(seconds)
            scene.update(seconds, active=self._attended and scene is stack.top)

    @property
    def _logical_window(self) -> tuple[Rect, float]:
        """With the mouse's units to a logical pixel."""
        zoom = self.compositor.zoom
        return Rect(0, 0, *self.screen.size).scaled(1 / zoom), zoom * self.screen.scale

    def _side_of(self, event: Event) -> int | None:
        is_pointer = event.type in pointers.EVENTS
        return (
            self._sides.side_of(event, *self._logical_window)
            if self._sides and is_pointer
            else None
        )

    def _translate(self, event: Event, side: int | None) -> Iterable[Intent]:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._focused, self._last_input = True, self._now  # It may have to ask.
                with self._game_guard():
                    self.launcher.quit()
                self._stale = True
            case pygame.DROPFILE:
                self._focused, self._last_input = True, self._now  # Or the answer would wait.
                with self._game_guard():
                    self.launcher.inbox.open(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self._focused = False
                self.devices.release_all()
                self.router.cancel()
            case pygame.WINDOWFOCUSGAINED:
                self._focused, self._last_input = True, self._now
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimised, self._last_input = False, self._now
                self.compositor.redraw_soon()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.compositor.redraw_soon()
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.mixer.lose_device(self._now)
        self._window.hear(event)
        top, key = self.launcher.stack.top, self.devices.key_of(event)
        if key:  # The key may have shown that the layout is another.
            self._bind_keys()
        if top.on_key and event.type == pygame.KEYDOWN:
            top.on_key(key)
            return ()
        if top.keyboard and self.devices.typist.take(top.keyboard, event, key, self._now):
            self._last_input = self._now
            self._stale = True
            return ()
        if self._sides and side is not None:
            return list(self._sides.translate(side, event, self._now, *self._logical_window))
        fingers = self.devices.pointers.fingers
        fingers.carrying, fingers.busy = top.attention.carried is not None, self.router.busy_fingers
        return list(self.devices.translate(event, self._now, *self._logical_window))

    def _catch_up(self) -> None:
        if self._stale:
            self._compose()

    def _act(self, intent: Intent, side: int | None = None) -> None:
        self._catch_up()
        self._last_input = self._now
        presses = isinstance(intent, Command | Request) or (
            isinstance(intent, Pointer) and intent.phase in ("down", "up")
        )
        self._focused |= presses  # Some desktops never say that the focus came back.
        if presses:
            self.room.read_aloud.hear_press()
        with self._game_guard():
            match intent:
                case Command() if intent.name == PAD_LOST:
                    self._lose_pad(intent.source)
                case Command(name="fullscreen"):
                    self._preferences.flip("fullscreen")
                case Command(name="mute"):
                    self._preferences.flip("muted")
                case Command(name="quit"):
                    self.launcher.quit()
                case Command() if intent.name in READING:
                    self._answer(intent)
                case Request() if side is None:
                    self.router.request(intent, self._surface())
                case Request() if self._sides and side is not None:
                    self._sides.request(intent, side)
                case _ if self._sides and _is_for_a_side(intent, side):
                    self._sides.act(intent, side, self._now)
                case Command():
                    self.router.command(intent, self._surface(), self._now)
                case Pointer(phase="move") if self._window.is_switching(self._now):
                    pass  # The window moved under the mouse; the player did not.
                case Pointer():
                    self.router.point(intent, self._surface(), self._now)
                case Steer():
                    self.launcher.stack.top.steer(intent)
        self._stale = presses

    def _answer(self, command: Command) -> None:
        words = self.launcher.stack.top.answer(command.name, command.source)
        if words and self.room.announcer.listeners:
            self.room.announcer.say(words, kind="answer")
        elif words:
            self.room.notices.tell_now(NOBODY_READS)

    def _speak(self) -> None:
        stack, read_aloud = self.launcher.stack, self.room.read_aloud
        read_aloud.speak(stack.top, in_game=stack.base.game_title is not None)
        if read_aloud.is_speaking:
            self.mixer.duck(DUCK_FOR)
        if self._exposure:
            shown = self.compositor
            self._exposure.show(shown.frame, stack.top, shown.targets, self._now)

    def _lose_pad(self, pad: Source) -> None:
        stack, in_use = (
            self.launcher.stack,
            Source(self.router.device, self.devices.gamepads.in_use),
        )
        if stack.base.split.release(pad) if stack.base.split else pad == in_use:
            stack.top.interrupt()

    def _follow_language(self) -> None:
        self.room.announcer.language = language = self.household.language
        self.compositor.write_in(language)

    def _follow_split(self) -> None:
        """Whatever was held is let go when a table is split, or whole again."""
        split = self.launcher.stack.top.split if self._attended else None
        if split is not (self._sides and self._sides.split):
            if self._sides:
                self._sides.cancel()
            self._sides = Sides(split, self.mixer.play) if split else None
            self.devices.release_all()
        if self._sides:
            self._sides.refresh(self._now)

    def _surface(self) -> Surface:
        top = self.launcher.stack.top
        return Surface(top.attention, self.compositor.targets, self.compositor.back, top.steer)

    def _compose(self, *, woken: bool = False) -> None:
        def compose() -> None:
            self._follow_language()
            self._follow_split()
            self._bind_keys()
            self.router.refresh(self._surface(), self._now)
            nudge = self._nudge.offset(self._time)
            self.compositor.compose(self._time, high=self.high_quality, nudge=nudge, woken=woken)
            shown, attention = self.compositor, self.launcher.stack.top.attention
            self.room.announcer.read(
                shown.frame, shown.targets, attention, self.launcher.stack.top.split
            )

        self._stale = False
        with self._game_guard():
            compose()
            return
        compose()

    def _apply_settings(self, seconds: float) -> None:
        now = self._preferences.now
        self._follow_language()
        self._window.update(self._now)
        self.devices.gamepads.update(self._now, attended=self._attended, rumble=now.rumble)
        is_exposed = self._exposure is not None and self._exposure.is_active
        self.devices.buttons.flicks_read = is_exposed or now.read_aloud == "all"
        if self._started:
            self.room.read_aloud.follow(now.read_aloud, muted=now.muted)
            self.mixer.look_for_device(self._now)
            self.mixer.update(
                self.launcher.stack.base.music,
                music_volume=0
                if now.muted
                else now.music_volume * self.launcher.stack.base.music_level,
                effects_volume=0 if now.muted else now.effects_volume,
                seconds=seconds,
                resting=self._minimised or self._now - self._last_input > SILENT_AFTER,
            )

    def _bind_keys(self) -> None:
        chosen, hotkeys = self._preferences.now.keys, self.launcher.stack.base.hotkeys
        self.compositor.controls = self.devices.controls(chosen, hotkeys, halved=bool(self._sides))

    def _rumble(self, strength: float, seconds: float, owner: Source | None) -> None:
        """At a split table only the `owner` of a side feels it, and the picture keeps still."""
        now, felt = (
            self._preferences.now,
            owner or Source(self.router.device, self.devices.gamepads.in_use),
        )
        self.rumbles.append((strength, seconds))
        if now.rumble and felt.device == "pad":
            self.devices.gamepads.rumble(felt.unit, strength, seconds)
        if not (now.reduced_motion or owner):
            self._nudge.start(strength, self._time)

    @contextmanager
    def _game_guard(self, title: str | None = None) -> Iterator[None]:
        """A game that raises is logged and closed. The launcher itself carries on."""
        try:
            # A kill must not part a move from the bests and trophies that it earns.
            with self._preferences.store.database.together():
                yield
        except Exception:
            titles = [scene.game_title for scene in self.launcher.stack.scenes if scene.game_title]
            title = title or (titles[-1] if titles else tr("The game"))
            game_log.exception("%s failed", title)
            self.router.cancel()
            self.launcher.show_menu()
            is_safe = self._preferences.store.database.save_now()
            failed = tr("{game} ran into a problem and had to close.", game=title)
            self.room.notices.tell(
                sentences(failed, tr("Your saved game is safe.") if is_safe else None)
            )


def _is_for_a_side(intent: Intent, pointed: int | None) -> bool:
    if intent.source.device in ("mouse", "touch"):
        return pointed is not None
    is_shared = isinstance(intent, Command) and intent.name in ("pause", "help")
    return not is_shared and intent.source != KEYS
