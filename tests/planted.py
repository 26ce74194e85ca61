"""Faults to plant in the process that the soak kills, which imports them by name."""

from contextlib import nullcontext
from uuid import uuid4

from parlour.storage.database import Database
from parlour.storage.saves import SaveSlot


def only_the_first_move_is_saved():
    write = SaveSlot.write
    SaveSlot.write = lambda slot, game: None if len(game.history) > 1 else write(slot, game)


def each_save_of_a_finished_game_counts():
    result, write = SaveSlot._result, SaveSlot.write

    def anew(slot, game, now):
        row = result(slot, game, now)
        return row and (row[0], uuid4().hex, *row[2:])

    SaveSlot._result = anew
    SaveSlot.write = lambda slot, game: [write(slot, game) for _ in range(2)]


def records_are_stored_after_the_move():
    together, write = Database.together, Database.write

    def alone(database, *arguments, **keywords):
        with together(database):
            write(database, *arguments, **keywords)

    Database.together, Database.write = lambda _: nullcontext(), alone
