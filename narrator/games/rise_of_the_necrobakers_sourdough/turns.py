"""A turn: play a card and narrate what it allows, or pass."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from narrator.core import Card, Choice, Line, Offer, Play, Seat, Tally, move, pieces
from narrator.games.rise_of_the_necrobakers_sourdough import joker
from narrator.games.rise_of_the_necrobakers_sourdough.actions import Action, actions
from narrator.games.rise_of_the_necrobakers_sourdough.cards import ACE, discreet, value
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import IDEAS
from narrator.games.rise_of_the_necrobakers_sourdough.joker import Before
from narrator.games.rise_of_the_necrobakers_sourdough.words import MOODS

if TYPE_CHECKING:
    from narrator.games.rise_of_the_necrobakers_sourdough.rules import NecrobakersSourdough

YES_OR_NO = {"yes": "Yes", "no": "No"}
IS_IT_OVER = "Is the Crisis over?"


def offers(game: NecrobakersSourdough, seat: Seat) -> Iterator[Offer]:
    match game.phase:
        case "playing" if seat == game.turn and game.cards.playable(seat):
            yield _choosing(game, seat)
        case "playing" if seat == game.turn:
            detail = Line("What small sight, sound or smell is in the background?", MOODS)
            hint = "You have no card high enough. Add to the mood, and leave the plot where it is."
            yield Offer(pass_turn, "Pass, with a detail", {"detail": detail}, help=hint, weight=0.2)
            says = ("pass", "I pass", "I can't play")
            yield Offer(pass_quickly, "Just pass", help="Use a ready-made detail.", weight=1, says=says)
        case "devising" if seat == game.turn:
            trouble = Line("What new trouble threatens the bakery, or your jobs?", IDEAS, most=300)
            hint = "Ask the others for ideas, then name it. It may be as small as a complaint or as big as a demon."
            yield Offer(devise, "Devise the Crisis", {"trouble": trouble}, help=hint)
        case "narrating" if seat == game.turn:
            yield from _narrating(game, seat)
        case "voting on the crisis":
            hint, leaning = f"{game.crisis.trouble} A tie means no.", game.crisis.leaning
            settle = partial(settle_crisis, game)
            yield from game.vote.offers(seat, IS_IT_OVER, YES_OR_NO, settle, weights=leaning, help=hint)


def _choosing(game: NecrobakersSourdough, seat: Seat) -> Offer:
    trump = game.wizards[seat].trump
    # Playing low keeps the scene going, and a trump is best played before an ace shuts it out.
    playable = sorted(game.cards.playable(seat), key=lambda card: (value(card), card != trump))
    labels = {card: f"{card.name}{_use(card, trump)}" for card in playable}
    choice = Choice("Your card", labels, weights={card: 0.15**place for place, card in enumerate(playable)})
    hint = "Then tell what happens. A low card leaves the others room to play."
    return Offer(play_card, "Play a card", {"card": choice}, help=hint, weight=1, says=("I play a card",))


def _narrating(game: NecrobakersSourdough, seat: Seat) -> Iterator[Offer]:
    allowed = list(actions(game.cards.pile[-1], game.wizards[seat], game.crisis))
    hook = f"{game.names[game.scene.focus]}'s problem: “{game.scene.hook}”"
    lead = f" Bring in {game.flavour}." if len(game.cards.pile) == 1 else ""
    for action in allowed:
        yield Offer(
            partial(narrate, action=action),
            action.label,
            {"words": Line(action.question, action.examples)},
            help=f"{hook} {action.limit}{lead}" if action is allowed[0] else f"{action.limit}{lead}",
            weight=action.weight,
            says=action.says,
            risky=len(allowed) > 1 and action is allowed[0],
        )


@move
def play_card(game: NecrobakersSourdough, play: Play, card: Card) -> None:
    seat, wizard = play.seat, game.wizards[play.seat]
    game.before = Before(seat=seat, bravado=wizard.bravado, crisis=game.crisis.model_copy(deep=True))
    game.phase, game.scene.passes = "narrating", 0
    game.cards.hands[seat].remove(card)
    game.cards.pile.append(card)
    play.show(f"{game.names[seat]} plays", pieces.cards([card]), f"The {card.name}")
    if len(game.cards.pile) == 1:
        play.note(f"{card.suit.capitalize()} lead, which brings in {game.flavour}.")
    if card == wizard.trump:
        game.gain_bravado(play, seat, "A trump")
    if value(card) == ACE:
        game.before = None  # The Joker cannot touch an ace.
        if not game.crisis.over:
            game.crisis.aces.append(card)
            play.note(f"The Crisis rises to level {game.crisis.level}.")
        if not game.crisis.trouble:
            game.phase = "devising"


@move
def devise(game: NecrobakersSourdough, play: Play, trouble: str) -> None:
    game.phase, game.crisis.trouble = "narrating", discreet(play, trouble)
    play.fact(f"Today's Crisis: {trouble}")


@move
def narrate(game: NecrobakersSourdough, play: Play, action: Action, words: str) -> None:
    game.wizards[play.seat].bravado -= action.cost
    game.phase, game.turn = "playing", game.others(play.seat)[0]
    play.say(discreet(play, words), asked=action.label)
    if action.kind == "advance":
        _cue_crisis(game, play, game.crisis.stage.shown)
    elif action.kind == "ease":
        game.crisis.aces.pop()
        game.crisis.eased += 1
        play.note(f"The Crisis falls to level {game.crisis.level}.")
        game.phase = "voting on the crisis"
        game.vote.open(game.players)  # It waits for everyone, so it serves as the Joker's pause.
    else:
        joker.pause_after(game, play, words)


def settle_crisis(game: NecrobakersSourdough, play: Play, tally: Tally) -> None:
    game.phase = "playing"
    game.crisis.over = game.carried(play, IS_IT_OVER, tally)
    play.note("This scene is the last of the day." if game.crisis.over else "An ace goes back into the deck.")
    _cue_crisis(game, play, f"Things calm down. {game.crisis.stage.shown}")


def _cue_crisis(game: NecrobakersSourdough, play: Play, request: str) -> None:
    stage, facts = game.crisis.stage, f"{request} The trouble: {game.crisis.trouble}"
    play.cue(facts, game.crisis.told, topic=stage.heading, place=game.scene.place, sentences=2)


@move
def pass_quickly(game: NecrobakersSourdough, play: Play) -> None:
    pass_turn(game, play, MOODS[game.moods_used % len(MOODS)])
    game.moods_used += 1


@move
def pass_turn(game: NecrobakersSourdough, play: Play, detail: str) -> None:
    play.say(discreet(play, detail), asked="Passing")
    game.before, game.turn = None, game.others(play.seat)[0]
    game.scene.passes += 1
    if game.scene.passes == len(game.players):
        game.phase = "finishing"


def _use(card: Card, trump: Card) -> str:
    if card == trump:
        return " (your trump)"
    return " (the Crisis)" if value(card) == ACE else " (magic)" if card.suit == "diamonds" else ""
