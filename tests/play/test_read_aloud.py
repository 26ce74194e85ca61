"""The setting that reads aloud, and the commands that read a game."""

import subprocess
import sys

import pytest

from parlour import BoardLine, Figure, Scoreboard
from parlour.audio.mixer import Mixer
from parlour.audio.read_aloud import HOW_TO_GET_A_VOICE, system_voice
from parlour.driver import Driver
from playing import press
from sample_game import SampleView, variant
from staging.xvfb import wait_for

pytestmark = pytest.mark.usefixtures("slow_display")
CUT = "(cut off)"


class Recorder:
    is_missing = is_speaking = False

    def __init__(self):
        self.log = []
        self.hush = self.close = lambda: self.log.append(CUT)

    def say(self, text, passing=False):
        self.log.append(text)


class Scored(SampleView):
    def scoreboard(self, layout):
        figures = [Figure("score", "Score", self.table.state.score), Figure("best", "Best", 7)]
        return Scoreboard(figures, area=layout.board.cut_top(64)[0])


@pytest.fixture
def table():
    game = variant(
        view=Scored,
        narrate=lambda now: [f"It goes to {event.pad}." for event in now.events],
        describe=lambda now: [f"It is on pad {now.state.pad}."],
        lines=lambda _, way: [BoardLine(f"{way} {n}", ["cube"] * (n == 1)) for n in range(3)],
    )
    with Driver(games=[game]) as driver:
        driver.play("sample", seed=1)
        driver.settle()
        yield driver


def recorded(driver, level):
    voice = Recorder()
    driver.probe.room.read_aloud.open_voice = lambda _: voice
    driver.change_setting("read_aloud", level)
    driver.settle()
    voice.log.clear()
    return voice


def answer(driver, key):
    before = len(driver.spoken)
    driver.press(key)
    return driver.spoken[before:]


def test_a_child_hears_the_lesson_and_the_piece_but_no_button_score_or_menu(driver):
    press(driver, "settings", "tab/voice", "settings/read_aloud/games", "back")
    assert len(driver.read_aloud) == 1  # the sample
    before = len(driver.spoken)
    press(driver, "mode/four")
    lesson = driver.probe.sitting.run.course.lessons[0].words
    assert lesson in " ".join(driver.read_aloud)
    driver.pointer_down("column/5", touch=True)
    assert driver.read_aloud[-1].startswith("Column 6")
    driver.pointer_up("column/5", touch=True)
    driver.settle()
    driver.pointer_move("pause")
    driver.settle()
    for unread in ("The board is empty", "You drop a disc", "Pause, button", "You: 0"):
        assert unread in " ".join(driver.spoken[before:])
        assert unread not in " ".join(driver.read_aloud)


def test_the_result_is_read_and_mute_silences_all_but_a_player_who_needs_the_voice(table):
    table.change_setting("read_aloud", "games")
    press(table, "finish")
    assert "Done. 1,000 points" in " ".join(table.read_aloud)
    table.press("m")
    before = table.read_aloud
    table.press("f4")
    assert table.read_aloud == before
    table.change_setting("read_aloud", "all")
    table.settle()
    table.press("p")
    assert table.read_aloud[-2:] == ["Paused", "Resume, button"]


def test_the_setting_is_each_players_own(driver):
    driver.change_setting("read_aloud", "all")
    profiles = driver.probe.household.profiles
    driver.probe.switch_to(profiles.add("Ann", profiles.spare_colour()).id)
    assert driver.settings.read_aloud == "off"


def test_a_press_makes_speech_stale_and_pointing_does_not(table):
    voice = recorded(table, "games")
    table.pointer_move("pad/1")
    table.pointer_move("cube")
    assert voice.log and CUT not in voice.log
    table.press("f4")
    assert voice.log[-2:] == [CUT, "It is on pad 0."]
    table.press("esc")
    assert (table.mode, voice.log[-1]) == (None, CUT)


def test_the_music_is_down_for_as_long_as_the_voice_speaks(table, monkeypatch):
    voice, ducks = recorded(table, "games"), []
    monkeypatch.setattr(Mixer, "duck", lambda _, seconds: ducks.append(seconds))
    table.tick(0.1)
    assert not ducks
    voice.is_speaking = True
    table.tick(0.1)
    table.tick(0.1)
    assert len(ducks) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems come with a voice")
def test_with_no_voice_the_setting_says_how_to_get_one_and_play_goes_on(driver):
    read_aloud = driver.probe.room.read_aloud
    read_aloud.open_voice = system_voice
    press(driver, "settings", "tab/voice", "settings/read_aloud/games")
    wait_for(lambda: read_aloud.lacks_voice, "the lack to be found")
    driver.settle()
    assert HOW_TO_GET_A_VOICE in " ".join(driver.texts)
    driver.play("four", opponent="friend")
    press(driver, "column/3")
    assert len(driver.history) == 1 and driver.notices == [HOW_TO_GET_A_VOICE]


def test_keys_read_the_lines_from_the_focus_on_the_board_the_move_and_the_score(table):
    assert [answer(table, "f2") for _ in range(3)] == [["row 1"], ["row 2"], ["row 0"]]
    assert answer(table, "f3") == ["column 1"]
    assert answer(table, "f5") == ["There is no last move to read."]
    table.drag("cube", "pad/1")
    table.settle()
    assert answer(table, "f4") == answer(table, "f4") == ["It is on pad 1."]
    assert answer(table, "f5") == ["It goes to 1."]
    assert answer(table, "f6") == [f"Score: {table.state.score}. Best: 7"]
    table.press("z")
    assert answer(table, "f5") == ["There is no last move to read."]
    assert not table.history


def test_the_right_stick_reads_for_a_player_who_plays_by_ear(table):
    def flick(x, y):
        before = len(table.spoken)
        table.stick("right", x, y)
        table.stick("right", 0, 0)
        return table.spoken[before:]

    assert flick(0, -1) == []
    table.change_setting("read_aloud", "all")
    table.settle()
    ways = [(0, -1), (1, 0), (0, 1), (-1, 0), (-1, 0)]
    assert [flick(*way)[0].split()[0] for way in ways] == ["It", "row", "column", "There", "Score:"]


def test_a_reading_key_can_be_moved_and_the_help_names_it(table):
    table.change_setting("keys", {"read-board": "b"})
    table.settle()
    assert (answer(table, "f4"), answer(table, "b")) == ([], ["It is on pad 0."])
    press(table, "help", "tab/ear")
    assert "Read the board, Keyboard: B, Gamepad: Right stick up" in table.spoken


def test_with_nobody_to_read_it_a_key_says_how_to_hear_the_game(table):
    table.probe.room.announcer.listeners.clear()
    table.press("f4")
    assert "turn on Read aloud" in table.notices[0]


def test_at_a_split_table_the_keys_read_the_side_of_the_keyboard(driver):
    driver.play("dice/board", seed=1, players=2)
    driver.pad("a")
    for _ in range(2):
        driver.press("enter")
        driver.settle()
    (told,) = answer(driver, "f5")
    assert told.startswith("Placed")


@pytest.mark.opengl
def test_nothing_of_the_voice_or_the_screen_reader_is_loaded_until_it_is_needed():
    script = (
        "import sys; from parlour.driver import Driver; Driver().close();"
        "print([m for m in sys.modules if m.rpartition('.')[2] in"
        " ('accesskit', 'prism', 'voice', 'screen_reader', 'speech_dispatcher', 'exposure')])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "[]"
