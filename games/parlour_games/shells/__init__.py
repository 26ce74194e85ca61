"""The Shell Game: follow the ball under the walnut shells, in the street or on the circuit."""

from pathlib import Path

from parlour import Domain

tr = Domain("shells", Path(__file__).with_name("locale"))
