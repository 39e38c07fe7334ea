"""The day: hiring the wizards, opening and closing each scene, and going home."""

from collections.abc import Iterator

from narrator.core import (
    Answers,
    Choice,
    Line,
    Offer,
    Play,
    Question,
    Role,
    Seat,
    Tally,
    each,
    leaders,
    listed,
    move,
    pieces,
)
from narrator.games.rise_of_the_necrobakers_sourdough.bakery import YES_OR_NO, Scene
from narrator.games.rise_of_the_necrobakers_sourdough.cards import Cards, deck_without, discreet, value
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import Crisis
from narrator.games.rise_of_the_necrobakers_sourdough.turns import TakingTurns
from narrator.games.rise_of_the_necrobakers_sourdough.wizards import Wizard, application
from narrator.games.rise_of_the_necrobakers_sourdough.words import EVENINGS, FAREWELLS, LAST_ACTIONS, PLACES

CLOSING_ROUNDS = (
    Question("farewell", "How do you finish work and say goodbye?", FAREWELLS),
    Question("evening", "How do you spend your evening?", EVENINGS, help="A sentence is enough."),
)
WAS_IT_RESOLVED = "Was the hook resolved?"
ANOTHER_DAY = "Another day at the bakery?"
PLANS = {"yes": "Yes, with the same wizards", "no": "No, end the story", "either": "Whatever the others want"}


class NecrobakersSourdough(TakingTurns):
    slug = "rise-of-the-necrobakers-sourdough"
    roles = (Role("wizard", "Wizard", 2, 6),)
    endings = {"home": "The ovens are banked, the rent is paid, and the bread rests in peace."}

    goodbyes: Answers = Answers()

    def begin(self, play: Play) -> None:
        play.scene("Help wanted")
        play.note("Nobody is hiring wizards any more. The necromancer's bakery, though, has a card in its window.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        scene = self.scene
        match self.phase:
            case "hiring" if seat not in self.wizards:
                others = self.named(self.others(seat)).values()
                form = application(self.names[seat], others, [wizard.trump for wizard in self.wizards.values()])
                hint = "You have a degree in magic, a loan to repay and a job in a bakery."
                yield Offer(self.hire, "Make your wizard", form, help=hint, setup=True)
            case "placing" if seat == scene.focus:
                place = Choice("The place", list(PLACES), weights={scene.place: 0})
                hint = "This scene is about you."
                yield Offer(self.choose_place, "Where does it happen?", {"place": place}, help=hint)
            case "hooking" if seat == scene.focus:
                spot = PLACES[scene.place]
                hook = Line(f"What small, everyday problem or wish do you have {spot.where}?", spot.hooks, most=300)
                hint = "Make it something ordinary, which the other bakers can get mixed up in."
                yield Offer(self.set_hook, "Set the hook", {"hook": hook}, help=hint)
            case "finishing" if seat == scene.focus:
                last = {"words": Line("What is the last thing that you do about it?", LAST_ACTIONS)}
                hint = f"Everyone has passed. Your problem was: “{scene.hook}”"
                yield Offer(self.last_action, "Take a last action", last, help=hint, weight=1)
                yield Offer(self.call_vote, "Go straight to the vote", weight=0.2, says=("nothing more", "let's vote"))
            case "voting on the hook":
                hint = f"“{scene.hook}” If so, {self.names[scene.focus]} gains Bravado. A tie means no."
                yield from self.vote.offers(
                    seat, WAS_IT_RESOLVED, YES_OR_NO, self.end_scene, weights={"yes": 4}, help=hint
                )
            case "closing":
                yield from self.goodbyes.offers(seat, each(self.players, *CLOSING_ROUNDS), self.end_day)
            case "parting":
                hint = "The table is saved, so the new day can wait for another evening."
                indifferent = {"yes": 0, "no": 0}  # AI wizards leave this to the people.
                yield from self.vote.offers(seat, ANOTHER_DAY, PLANS, self.part, weights=indifferent, help=hint)
        yield from self.turns(seat)
        yield from self.interruptions(seat)

    @move
    def hire(self, play: Play, name: str, **sheet: str) -> None:
        wizard = self.wizards[play.seat] = Wizard.model_validate(sheet)
        if name != self.names[play.seat]:
            play.note(f"{self.names[play.seat]} plays {name}.")
            self.names[play.seat] = name
        traits = "; ".join(f"{trait}: {text}" for trait, text in wizard.traits.items())
        play.fact(f"{name}, {wizard.title} ({wizard.pronouns}), joins the staff. {traits}")
        if len(self.wizards) == len(self.players):
            self.open_scene(play)

    def open_scene(self, play: Play) -> None:
        number = self.scene.number + 1
        play.scene(f"Scene {number}" if self.day == 1 else f"Day {self.day}, scene {number}")
        self.phase = "placing"
        self.scene = Scene(number=number, focus=self.draw_for_focus(play), place=self.scene.place)

    def draw_for_focus(self, play: Play) -> Seat:
        drawing = self.players
        while len(drawing) > 1:
            deck = deck_without(self.crisis.aces)
            drawn = {seat: play.chance.draw(deck, "card") for seat in drawing}
            drawing = leaders({seat: value(card) for seat, card in drawn.items()})
            highest = listed(self.named(drawing).values())
            result = f"{highest} tie" if len(drawing) > 1 else f"{highest} has the focus"
            play.show(f"{listed(self.named(drawn).values())} draw", pieces.cards(drawn.values()), result)
        return drawing[0]

    @move
    def choose_place(self, play: Play, place: str) -> None:
        self.phase, self.scene.place = "hooking", place

    @move
    def set_hook(self, play: Play, hook: str) -> None:
        self.phase, self.scene.hook, self.turn = "playing", hook, self.others(play.seat)[0]
        self.cards.deal(play.chance, self.players, self.crisis.aces)
        play.say(hook, asked="The hook")
        where, crisis = PLACES[self.scene.place].where, self.crisis
        facts = f"The bakers are {where}. Describe the place, and {self.names[play.seat]}'s unsolved problem: “{hook}”"
        play.cue(
            f"{facts} {crisis.stage.shown} The trouble: {crisis.trouble}" if crisis.active else facts,
            f"The bakers gather {where}.",
            topic=crisis.stage.heading if crisis.active else "An everyday hook",
            place=self.scene.place,
        )

    @move
    def last_action(self, play: Play, words: str) -> None:
        play.say(discreet(play, words), asked="A last action")
        self.call_vote(play)

    @move
    def call_vote(self, play: Play) -> None:
        self.phase = "voting on the hook"
        self.vote.open(self.players)

    def end_scene(self, play: Play, tally: Tally) -> None:
        if self.carried(play, WAS_IT_RESOLVED, tally):
            self.gain_bravado(play, self.scene.focus, "The hook is resolved")
        self.cards, self.scene.hook = Cards(), ""
        if not self.crisis.over:
            self.open_scene(play)
            return
        self.phase, self.goodbyes = "closing", Answers()
        play.scene("Closing time")
        facts = "The working day is ending, and the trouble is over. Describe the quiet shop."
        plain = "The sign on the door is turned to Closed."
        play.cue(facts, plain, topic="Closing time", place="The shop counter", sentences=2)

    def end_day(self, play: Play) -> None:
        self.phase = "parting"
        self.vote.open(self.players)

    def part(self, play: Play, tally: Tally) -> None:
        if not self.carried(play, ANOTHER_DAY, tally):
            self.end(play, "home")
            return
        play.fact(f"That Crisis is over, and day {self.day} with it. A new day begins.")
        self.day, self.crisis, self.scene = self.day + 1, Crisis(), Scene()
        for wizard in self.wizards.values():
            wizard.bravado = 0
        self.open_scene(play)
