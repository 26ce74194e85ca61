"""Whole games, by a player who has a keyboard and what is spoken, and nothing else."""

import re
from itertools import combinations

import pytest

pytestmark = pytest.mark.usefixtures("slow_display")
MOST_KEYS = 1500
COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Blind:
    """Bots are given this, and never the driver."""

    def __init__(self, driver):
        self._driver, self._keys = driver, 0
        self._heard = len(driver.spoken)

    def press(self, key, *, wait=False):
        """What is said from then on, until the game has come to rest if that is waited for."""
        self._keys += 1
        assert self._keys < MOST_KEYS, self._driver.spoken[-12:]
        self._driver.press(key)
        if wait:
            self._driver.settle()
        news, self._heard = self._driver.spoken[self._heard :], len(self._driver.spoken)
        return "\n".join(news)

    def go_to(self, words, key="tab"):
        while not re.search(words, self.press(key), re.MULTILINE):
            pass


def play_four(player):
    """Wins if it can, blocks if it must, and else keeps to the middle."""
    while True:
        rows = re.findall(r"Row (\d)\D.*: (.*)\.", "\n".join(player.press("f2") for _ in range(6)))
        held = {
            (column, int(row) - 1): disc
            for row, discs in rows
            for column, disc in enumerate(discs.split(", "))
            if disc != "empty"
        }
        heights = {c: sum(column == c for column, _ in held) for c in range(7)}
        choices = [(c, row) for c, row in heights.items() if row < 6]
        column, _ = max(choices, key=lambda cell: worth(held, cell))
        said = player.press(str(column + 1), wait=True)
        assert f"You drop a disc in column {column + 1}, row {heights[column] + 1}." in said
        if re.search("line of|board is full", said):
            return said


def worth(held, cell):
    def run(disc, dx, dy):
        beyond = (held.get((cell[0] + n * dx, cell[1] + n * dy)) for n in range(1, 5))
        return next((n for n, each in enumerate(beyond) if each != disc), 4)

    def longest(disc):
        ways = ((1, 0), (0, 1), (1, 1), (1, -1))
        return max(run(disc, dx, dy) + run(disc, -dx, -dy) for dx, dy in ways)

    return longest("red") >= 3, longest("yellow") >= 3, longest("red"), -abs(cell[0] - 3)


def play_dice(player):
    """Fills the first free cell in which the piece fits."""
    while True:
        rows = dict(re.findall(r"Row (\d): (.*?)\.", player.press("f4"))) or {"1": "empty"}
        free = [
            (int(row), column)
            for row, dice in rows.items()
            for column, die in enumerate(dice.split(", ") if "," in dice else [dice] * 5, start=1)
            if die == "empty"
        ]
        said = next(filter(None, (place(player, *cell) for cell in free)))
        if "New piece" not in said:
            return said


def place(player, row, column):
    for line, goal, less, more in (("f2", row, "up", "down"), ("f3", column, "left", "right")):
        at = int(re.search(r"\d", player.press(line))[0])
        for _ in range(abs(goal - at)):
            player.press(less if goal < at else more)
    for _ in range(4):
        if "Placed" in (said := player.press("enter", wait=True)):
            return said
        player.press("r")
    return None


def play_mahjong(player):
    """Works out the free tiles, and goes to two that are equal."""
    while found := re.search(r"free: (.*)\.", player.press("f4")):
        free = found[1].split(", ")
        for tile in next(p for p in combinations(free, 2) if value(p[0]) == value(p[1])):
            player.go_to(rf"^{tile}, row \d+, column \d+, layer \d+$")
            said = player.press("enter", wait=True)
        assert "A match" in said


def value(tile):
    if dots := re.fullmatch(r"(\w+) dots?", tile):
        return COUNTS.index(dots[1]) + 1
    first, *others = map(int, re.findall(r"\d+", tile))
    if "what" in tile:
        return abs(first - others[0])
    return first + (-1 if "minus" in tile else 1) * sum(others)


def play_shells(player, rounds):
    """Follows the ball through the moves as they are told, and then takes the winnings."""
    player.go_to("^Mode, button")
    player.press("enter", wait=True)
    player.go_to("^By ear")
    player.press("enter")
    player.go_to("^Words")
    player.press("enter")
    player.press("esc", wait=True)
    for _ in range(rounds):
        player.go_to("^Start")
        shown = re.search(r"ball is under the (\w+) shell", player.press("f4"))[1]
        said = player.press("enter", wait=True)
        assert "ball" not in player.press("f4")
        ball = ("left", "middle", "right").index(shown) + 1
        for pair in re.findall(r"Move \d+: (\d) and (\d) swap", said):
            one, other = map(int, pair)
            ball = {one: other, other: one}.get(ball, ball)
        assert "You win" in player.press(str(ball), wait=True)
    player.go_to("^Cash out")
    assert "Cash out now?" in player.press("enter", wait=True)
    player.go_to("^Cash out")
    return player.press("enter", wait=True)


def test_four_in_a_row_is_played_to_its_result(driver):
    player = Blind(driver)
    driver.play("four", seed=1, opponent="easy")
    driver.settle()
    ending = play_four(player)
    assert {"won": "You win", "lost": " wins", "drawn": "full"}[driver.outcome.result] in ending
    assert not driver.assisted


def test_the_dice_board_is_played_until_it_is_full(driver):
    player = Blind(driver)
    driver.play("dice/board", seed=1)
    driver.settle()
    ending = play_dice(player)
    assert f"{driver.outcome.score:,} points" in ending
    assert len(driver.history) >= 15 and not driver.assisted


def test_math_mahjong_is_cleared_with_no_mistake(driver):
    player = Blind(driver)
    driver.play("mahjong", seed=1, level=5)
    driver.settle()
    assert driver.outcome is None
    play_mahjong(player)
    assert driver.outcome.result == "won" and not driver.assisted
    assert player.press("f5").startswith("You chose")


def test_the_shell_game_is_won_round_after_round(driver):
    player = Blind(driver)
    driver.play("shells", seed=1)
    driver.settle()
    ending = play_shells(player, rounds=3)
    assert driver.outcome.score > 100 and f"{driver.outcome.score} dollars" in ending


def test_the_jar_says_what_lies_under_the_aim(driver):
    player = Blind(driver)
    driver.play("dice/jar", seed=1)
    driver.settle()
    die = re.search(r"Dropped: (.*?),", player.press("enter", wait=True))[1]
    assert f"from left to right: {die}." in player.press("f4")
    player.go_to("far left, over the floor", "left")
    player.go_to(f"over {die}", "right")
