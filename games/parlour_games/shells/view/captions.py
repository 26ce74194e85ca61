"""The line over the stall, which is also spoken."""

from typing import NamedTuple

from parlour import Colour, either, theme, voiced
from parlour_games.shells import tr, words
from parlour_games.shells.cast import character_of
from parlour_games.shells.shuffle import Round
from parlour_games.shells.stall import Stall
from parlour_games.shells.view.acts import Arrival, Replay, Shuffle
from parlour_games.shells.view.director import Director

GOOD, BAD = Colour.hex("#137a38"), Colour.hex("#b3261e")


class Caption(NamedTuple):
    words: str
    icon: str = "eye"
    colour: Colour = theme.RAISED


def caption_of(stall: Stall, director: Director) -> Caption | None:
    act, played = director.act, stall.round
    if stall.left:
        return None
    if played is None:
        return Caption(character_of(stall).greeting) if stall.bout else None
    if act is None or isinstance(act, Arrival):
        return Caption(tr("And now, one more shell!"), "plus")
    if director.awaits_pick or not director.has_answered:
        return Caption(_question(played))
    if isinstance(act, Shuffle):
        return Caption(_commentary(act, played, director))
    if isinstance(act, Replay):
        return _replay_caption(act, played, director)
    if played.missed:
        return Caption(_loss(stall, played), "cross", BAD)
    return Caption(_win(stall, played), "check", GOOD)


def _question(played: Round) -> str:
    if played.second_start is None:
        return tr("Where is the ball?")
    return tr("Where are the two balls?") if played.marked is None else tr("And the other one?")


def _commentary(act: Shuffle, played: Round, director: Director) -> str:
    number = act.steps.number_at(director.time)
    if number >= 0 and (director.ear == "words" or played.is_practice):
        return _told(played, number)
    if director.is_again:
        return tr("The same round again")
    if played.is_practice:
        return tr("Slowly first, for practice")
    return tr("Watch the ball") if played.second_start is None else tr("Watch both balls")


def _told(played: Round, number: int) -> str:
    """The ear also gets its number, or the second of two like moves would go unsaid."""
    move = words.step_words(played.steps[number])
    return voiced(move, tr("Move {n}: {move}", n=number + 1, move=move))


def _win(stall: Stall, played: Round) -> str:
    if played.is_practice:
        return tr("Found it! Now it counts")
    if stall.betting:
        return tr("You win {amount}!", amount=words.money(played.stake))
    return tr("Found it!") if played.second_start is None else tr("Found them both!")


def _loss(stall: Stall, played: Round) -> str:
    if played.is_practice:
        return tr("Not there. That was only practice")
    if stall.betting:
        return tr("Not there. You lose {amount}", amount=words.money(played.stake))
    if stall.trials is not None:
        return tr("Not there")
    return (
        tr("Not there. That costs a life")
        if stall.lives
        else tr("Not there. That was your last life")
    )


def _replay_caption(act: Replay, played: Round, director: Director) -> Caption:
    number, count = act.steps.number_at(director.time), len(played.steps)
    if number < 0:
        return Caption(tr("Back to the start, and slowly"))
    if number >= count:
        if act.crossing is None:
            return Caption(tr("Your shell and the ball never met"))
        was_passed = any(step.kind == "pass" for step in played.steps)
        return Caption(
            tr("Every pass was in plain sight")
            if was_passed
            else tr("The ball never left its shell")
        )
    step = played.steps[number]
    if number == act.crossing:
        blame = {"feint": tr("This feint took both shells"), "pass": tr("This pass fooled you")}
        said = blame.get(step.kind, tr("Here you lost track of the ball"))
        spoken = tr("{remark}. {move}", remark=said, move=words.step_words(step))
        return Caption(voiced(said, spoken), "hint", BAD)
    move = words.step_words(step)
    return Caption(
        either(tr("Move {n} of {count}: {move}", n=number + 1, count=count, move=move), move)
    )
