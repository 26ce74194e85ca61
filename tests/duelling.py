"""Playing one side of a split table through the driver."""

from playing import way_to

LANDSCAPE, PORTRAIT = (1280, 720), (800, 1280)


class Hand:
    """One player, with one device."""

    def __init__(self, driver, seat, device):
        self.driver, self.seat, self.device = driver, seat, device

    def button(self, command):
        left = {"accept": "space", "up": "w", "left": "a", "down": "s", "right": "d"}
        if self.device == "pad":
            self.driver.pad({"accept": "a"}.get(command, command), pad=self.seat)
        elif self.device == "left keys":
            self.driver.press(left[command])
        else:
            self.driver.press({"accept": "enter"}.get(command, command))

    def use(self, target):
        name = f"seat/{self.seat}/{target}"
        if self.device == "mouse":
            self.driver.click(name)
        elif self.device == "touch":
            self.driver.tap(name, finger=self.seat + 1)
        else:
            side = self.driver.probe.scene.halves[self.seat].side
            for way in way_to(side.attention, side.targets, target) if side.owner else ():
                self.button(way)
            self.button("accept")
        self.driver.step(0.6)
