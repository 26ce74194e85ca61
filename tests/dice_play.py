"""Playing the dice board through the driver."""

from playing import press


def place_anywhere(driver):
    """On the first cell that takes the piece, since a daily's board differs from day to day."""
    driver.settle()
    cells = (name for name in driver.targets if name.startswith("cell/"))
    press(driver, next(name for name in cells if driver.targets[name].enabled))
