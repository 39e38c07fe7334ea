"""The day: hiring the wizards, opening and closing each scene, and going home."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pydantic import BaseModel

from narrator.core import Answers, Choice, Line, Offer, Play, Question, Seat, Tally, each, leaders, listed, move, pieces
from narrator.games.rise_of_the_necrobakers_sourdough import words
from narrator.games.rise_of_the_necrobakers_sourdough.cards import Cards, deck_without, discreet, value
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import Crisis
from narrator.games.rise_of_the_necrobakers_sourdough.turns import YES_OR_NO
from narrator.games.rise_of_the_necrobakers_sourdough.wizards import Wizard, application

if TYPE_CHECKING:
    from narrator.games.rise_of_the_necrobakers_sourdough.rules import NecrobakersSourdough


class Scene(BaseModel):
    number: int = 0
    focus: Seat = ""
    place: str = ""
    hook: str = ""
    passes: int = 0
    """In a row."""


CLOSING_ROUNDS = (
    Question("farewell", "How do you finish work and say goodbye?", words.FAREWELLS, final=True),
    Question("evening", "How do you spend your evening?", words.EVENINGS, help="A sentence is enough.", final=True),
)
WAS_IT_RESOLVED = "Was the hook resolved?"
ANOTHER_DAY = "Another day at the bakery?"
PLANS = {"yes": "Yes, with the same wizards", "no": "No, end the story", "either": "Whatever the others want"}


def offers(game: NecrobakersSourdough, seat: Seat) -> Iterator[Offer]:
    scene = game.scene
    match game.phase:
        case "hiring" if seat not in game.wizards:
            others = game.named(game.others(seat)).values()
            form = application(game.names[seat], others, [wizard.trump for wizard in game.wizards.values()])
            hint = "You have a degree in magic, a loan to repay and a job in a bakery."
            yield Offer(hire, "Make your wizard", form, help=hint, setup=True)
        case "placing" if seat == scene.focus:
            place = Choice("The place", list(words.PLACES), weights={scene.place: 0})
            hint = "This scene is about you."
            yield Offer(choose_place, "Where does it happen?", {"place": place}, help=hint)
            own = {"place": Line("The place", words.OWN_PLACES, most=80)}
            yield Offer(choose_place, "Somewhere else", own, help="Anywhere in the village.", weight=0)
        case "hooking" if seat == scene.focus:
            here = words.spot(scene.place)
            hook = Line(f"What small, everyday problem or wish do you have {here.where}?", here.hooks, most=300)
            hint = "Make it something ordinary, which the other bakers can get mixed up in."
            yield Offer(set_hook, "Set the hook", {"hook": hook}, help=hint)
        case "finishing" if seat == scene.focus:
            last = {"words": Line("What is the last thing that you do about it?", words.LAST_ACTIONS)}
            hint = f"Everyone has passed. Your problem was: “{scene.hook}”"
            yield Offer(last_action, "Take a last action", last, help=hint, weight=1)
            says = ("nothing more", "let's vote")
            yield Offer(call_vote, "Go straight to the vote", weight=0.2, says=says, final=True)
        case "voting on the hook":
            hint = f"“{scene.hook}” If so, {game.names[scene.focus]} gains Bravado. A tie means no."
            then = partial(end_scene, game)
            yield from game.vote.offers(seat, WAS_IT_RESOLVED, YES_OR_NO, then, weights={"yes": 4}, help=hint)
        case "closing":
            yield from game.goodbyes.offers(seat, each(game.players, *CLOSING_ROUNDS), partial(end_day, game))
        case "parting":
            hint = "The table is saved, so the new day can wait for another evening."
            indifferent = {"yes": 0, "no": 0}  # AI wizards leave this to the people.
            yield from game.vote.offers(seat, ANOTHER_DAY, PLANS, partial(part, game), weights=indifferent, help=hint)


@move
def hire(game: NecrobakersSourdough, play: Play, name: str, **sheet: str) -> None:
    wizard = game.wizards[play.seat] = Wizard.model_validate(sheet)
    if name != game.names[play.seat]:
        play.note(f"{game.names[play.seat]} plays {name}.")
        game.names[play.seat] = name
    traits = "; ".join(f"{trait}: {text}" for trait, text in wizard.traits.items())
    play.fact(f"{name}, {wizard.title} ({wizard.pronouns}), joins the staff. {traits}")
    if len(game.wizards) == len(game.players):
        open_scene(game, play)


def open_scene(game: NecrobakersSourdough, play: Play) -> None:
    number = game.scene.number + 1
    play.scene(f"Scene {number}" if game.day == 1 else f"Day {game.day}, scene {number}")
    game.phase = "placing"
    game.scene = Scene(number=number, focus=draw_for_focus(game, play), place=game.scene.place)


def draw_for_focus(game: NecrobakersSourdough, play: Play) -> Seat:
    drawing = game.players
    while len(drawing) > 1:
        deck = deck_without(game.crisis.aces)
        drawn = {seat: play.chance.draw(deck, "card") for seat in drawing}
        drawing = leaders({seat: value(card) for seat, card in drawn.items()})
        highest = listed(game.named(drawing).values())
        result = f"{highest} tie" if len(drawing) > 1 else f"{highest} has the focus"
        play.show(f"{listed(game.named(drawn).values())} draw", pieces.cards(drawn.values()), result)
    return drawing[0]


@move
def choose_place(game: NecrobakersSourdough, play: Play, place: str) -> None:
    game.phase, game.scene.place = "hooking", place


@move
def set_hook(game: NecrobakersSourdough, play: Play, hook: str) -> None:
    game.phase, game.scene.hook, game.turn = "playing", hook, game.others(play.seat)[0]
    game.cards.deal(play.chance, game.players, game.crisis.aces)
    play.say(hook, asked="The hook")
    where, crisis = words.spot(game.scene.place).where, game.crisis
    facts = f"The bakers are {where}. Describe the place, and {game.names[play.seat]}'s unsolved problem: “{hook}”"
    play.cue(
        f"{facts} {crisis.stage.shown} The trouble: {crisis.trouble}" if crisis.active else facts,
        f"The bakers gather {where}.",
        topic=crisis.stage.heading if crisis.active else "An everyday hook",
        place=game.scene.place,
    )


@move
def last_action(game: NecrobakersSourdough, play: Play, words: str) -> None:
    play.say(discreet(play, words), asked="A last action")
    call_vote(game, play)


@move
def call_vote(game: NecrobakersSourdough, play: Play) -> None:
    game.phase = "voting on the hook"
    game.vote.open(game.players)


def end_scene(game: NecrobakersSourdough, play: Play, tally: Tally) -> None:
    if game.carried(play, WAS_IT_RESOLVED, tally):
        game.gain_bravado(play, game.scene.focus, "The hook is resolved")
    game.cards, game.scene.hook = Cards(), ""
    if not game.crisis.over:
        open_scene(game, play)
        return
    game.phase, game.goodbyes = "closing", Answers()
    play.scene("Closing time")
    facts = "The working day is ending, and the trouble is over. Describe the quiet shop."
    plain = "The sign on the door is turned to Closed."
    play.cue(facts, plain, topic="Closing time", place="The shop counter", sentences=2)


def end_day(game: NecrobakersSourdough, play: Play) -> None:
    game.phase = "parting"
    game.vote.open(game.players)


def part(game: NecrobakersSourdough, play: Play, tally: Tally) -> None:
    if not game.carried(play, ANOTHER_DAY, tally):
        game.end(play, "home")
        return
    play.fact(f"That Crisis is over, and day {game.day} with it. A new day begins.")
    game.day, game.crisis, game.scene = game.day + 1, Crisis(), Scene()
    for wizard in game.wizards.values():
        wizard.bravado = 0
    open_scene(game, play)
