"""The Joker, and the pause that gives it a chance.

Whom the pause waits for, and for how long, follows from public facts alone, so it is the same wherever the Joker is.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pydantic import BaseModel

from narrator.core import Line, Offer, Play, Seat, Vote, move, pieces
from narrator.games.rise_of_the_necrobakers_sourdough.cards import JOKER, discreet
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import Crisis
from narrator.games.rise_of_the_necrobakers_sourdough.words import MISHAPS

if TYPE_CHECKING:
    from narrator.games.rise_of_the_necrobakers_sourdough.rules import NecrobakersSourdough


class Before(BaseModel):
    """How things stood before the latest card, for as long as the Joker can put them back."""

    seat: Seat
    bravado: int
    crisis: Crisis


SECONDS_TO_DECIDE = 5
WORDS_READ_A_SECOND = 4
LONGEST_PAUSE = 20


def pause_after(game: NecrobakersSourdough, play: Play, words: str) -> None:
    """Hold the next turn for as long as the action takes to read. The next player can decide in that turn."""
    waiting = [seat for seat in game.others(play.seat) if seat != game.turn and game.cards.might_hold_joker(seat)]
    if waiting:
        seconds = min(SECONDS_TO_DECIDE + len(words.split()) / WORDS_READ_A_SECOND, LONGEST_PAUSE)
        game.phase, game.content = "pausing", []
        game.pause.open(waiting, play.now + seconds)


def offers(game: NecrobakersSourdough, seat: Seat) -> Iterator[Offer]:
    if game.phase == "bungling" and seat == game.bungler:
        yield _bungling(game, seat)
    if game.before is None:
        return
    acting = game.names[game.before.seat]
    if game.pause.awaits(seat):
        yield from _pausing(game, seat, acting)
    if seat == game.cards.joker and seat != game.before.seat:
        yield Offer(
            play_joker,
            "Play the Joker",
            help=f"Spoil {acting}'s action with a blunder of your own. {acting} gains Bravado and goes again.",
            due=False,
            weight=0.05 if game.phase == "voting on the crisis" else 0.4,
            says=("Joker!", "I play the Joker", "sorry, I have to interrupt"),
            key=game.cards.pile[-1],  # So that a late click does not fall on the next player's card.
        )


def _pausing(game: NecrobakersSourdough, seat: Seat, acting: str) -> Iterator[Offer]:
    # Sealed, so that AI wizards answer at once and do not wait on a person who is still reading.
    if seat in game.content:
        hint = "You have let it stand. Nobody is shown who is still deciding."
        yield Offer(think_again, "Think again", help=hint, weight=0, sealed=True)
        return
    hint = f"Anyone might hold the Joker, so everyone gets a moment to interrupt {acting}."
    says = ("pass", "go on", "let it stand", "no Joker from me")
    yield Offer(let_it_stand, "Let it stand", help=hint, weight=1, says=says, sealed=True, passes=True)
    pace = "Stop waiting for me" if seat in game.unhurried else "Always wait for me"
    yield Offer(change_pace, pace, help="Whether these pauses end by themselves.", due=False)


def _bungling(game: NecrobakersSourdough, seat: Seat) -> Offer:
    wizard = game.wizards[seat]
    examples = [example.format(flaw=wizard.flaw, insecurity=wizard.insecurity) for example in MISHAPS]
    hint = (
        f"Your Insecurity ({wizard.insecurity}) or Flaw ({wizard.flaw}) makes you fail, by accident, "
        "in a funny way that sets everyone back."
    )
    return Offer(bungle, "Fail comically", {"words": Line("What goes wrong?", examples)}, help=hint)


@move
def let_it_stand(game: NecrobakersSourdough, play: Play) -> None:
    game.content.append(play.seat)
    if not game.undecided:
        game.expire(play)
    elif play.by_ai:  # It never hesitates, so its answer gives nothing away.
        game.pause.withdraw(play, then=game.expire)


@move
def think_again(game: NecrobakersSourdough, play: Play) -> None:
    game.content.remove(play.seat)


@move
def change_pace(game: NecrobakersSourdough, play: Play) -> None:
    if play.seat in game.unhurried:
        game.unhurried.remove(play.seat)
    else:
        game.unhurried.append(play.seat)


@move
def play_joker(game: NecrobakersSourdough, play: Play) -> None:
    """One click stops the table. The words can then take as long as they need."""
    assert game.before is not None
    before, game.before = game.before, None
    game.phase, game.bungler, game.turn = "bungling", play.seat, before.seat
    game.crisis, game.wizards[before.seat].bravado, game.vote = before.crisis, before.bravado, Vote()
    game.cards.joker, game.cards.joker_played = None, True
    game.cards.pile.pop()
    game.pause.close()
    name, interrupted = game.names[play.seat], game.names[before.seat]
    play.hush()
    play.show(f"{name} interrupts", pieces.tokens([JOKER]), f"So sorry, {interrupted}!")
    play.note(f"{interrupted}'s action comes to nothing.")


@move
def bungle(game: NecrobakersSourdough, play: Play, words: str) -> None:
    game.phase = "playing"
    play.say(discreet(play, words), asked="A mishap")
    facts = f"{game.names[play.seat]} has blundered: “{words}” Describe the mess that it leaves."
    play.cue(facts, "The dust takes a while to settle.", topic="A comic mishap", place=game.scene.place, sentences=2)
    game.gain_bravado(play, game.turn, "For being interrupted")
