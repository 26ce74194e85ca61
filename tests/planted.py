"""Faults to plant in the process that the soak kills, which imports them by name."""

from contextlib import nullcontext
from uuid import uuid4

from parlour.storage.database import Database
from parlour.storage.saves import SaveSlot


def only_the_first_move_is_saved():
    write = SaveSlot.write
    SaveSlot.write = lambda slot, game: None if len(game.history) > 1 else write(slot, game)


def each_save_of_a_finished_game_counts():
    results = SaveSlot._results

    def twice(slot, game, now):
        return [(*row[:2], uuid4().hex, *row[3:]) for row in 2 * results(slot, game, now)]

    SaveSlot._results = twice


def records_are_stored_after_the_move():
    together, write = Database.together, Database.write

    def alone(database, *arguments, **keywords):
        with together(database):
            write(database, *arguments, **keywords)
        database.save_now()

    Database.together, Database.write = lambda _: nullcontext(), alone
