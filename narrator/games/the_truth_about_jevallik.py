"""The Truth about Jevallik, by Jonathan G Cook: a talk on a doorstep, in which each side has rules of its own."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from narrator.core import (
    Answers,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Question,
    Role,
    Sealed,
    Seat,
    Secret,
    Sheet,
    Track,
    Widget,
    move,
)

SERVANT, UNCONVERTED = "servant", "unconverted"

# fmt: off
RULES = {
    SERVANT: {
        "You": "A recent convert, going from door to door out of love.",
        "Remember": "Each objection has some truth in it.",
        "Your aim": "Win their consent to hear more of the Truth.",
    },
    UNCONVERTED: {
        "You": "Something about this caller says that you could help them get free.",
        "Remember": "Anything you allege becomes fact. Be gentle, and listen politely.",
        "Your aim": "Coax the Servant into sharing their doubts.",
    },
}
TELLING_PHRASES = {
    SERVANT: ("objection has some truth in it", "consent to hear more of the Truth", "exactly one time"),
    UNCONVERTED: ("you allege becomes fact", "Coax the Servant into sharing", "could help them get free"),
}
LAST_DOOR = Question("last_door", "Something frightened you at the last door. What was it?", (
    "A man took my leaflet, smiled, and set light to it while I was still holding it.",
    "A woman photographed me and said that she knew where my mother lives.",
    "They let the dog out, and watched from the window.",
), private=True)
AT_HOME = Question("at_home", "What were you doing when the knock came?", (
    "Icing a cake for my sister, who has not rung in a year.", "Bleeding a radiator, badly.",
    "Sorting my late father's coats for the charity shop.",
), private=True)
GREETINGS = (
    "Good morning! I am one of Jevallik's Servants, and I have come to share the peace that I found this spring.",
    "Sorry to trouble you. I serve Jevallik, and I am asking everyone on this street if they would like some peace.",
)
OBJECTIONS = (
    "Didn't your elders buy an island with the famine collection?",
    "I heard you believe that the moon is an egg. Is that right?",
    "My neighbour joined you, and now she may not speak to her own son.",
    "Is it true that you have to bury your shoes every spring?",
    "Your founder said that the world would end nine years ago, and people sold their homes.",
)
OPENINGS = {
    "Our scriptures put it like this:": ("what looks like loss from outside is only a door being opened.",),
    "I struggled with that too. Try seeing it this way:": ("every family looks strange through the window.",),
    "The news has blown that up a little. In truth:": ("it was a long time ago, and most people were glad of it.",),
    "We Servants have our faults, but to my mind:": ("a cracked cup can still carry water.",),
    "That is not my belief. What I believe is:": ("nobody was kind to me until they were.",),
}
PARTING = {
    SERVANT: Question("parting", "What is your last appeal?", (
        "Come on Thursday, just once. There is soup, and nobody will ask you for anything.",
    )),
    UNCONVERTED: Question("parting", "What is your last appeal?", (
        "The kettle is on. If any of it ever keeps you awake, you could tell me.",
    )),
}
DECISIONS = {
    SERVANT: {"open": "I confide a doubt of my own", "closed": "I stand firm in my faith"},
    UNCONVERTED: {"open": "I would like to hear more", "closed": "I wish them well, and hear no more"},
}
DOUBTS = ("Sometimes, when everyone is singing, I feel nothing at all.", "I miss my sister. I am not supposed to.")
# fmt: on


class TheTruthAboutJevallik(Game):
    slug = "the-truth-about-jevallik"
    roles = (Role(SERVANT, "The Servant"), Role(UNCONVERTED, "The Unconverted"))
    endings = {
        "both": "Each has let the other in a little.",
        "faith": "The door stays open for Jevallik.",
        "doubt": "A doubt has been spoken aloud at last.",
        "neither": "The door closes, politely.",
    }

    phase: Literal["before", "knocking", "objecting", "responding", "parting", "deciding", "confiding"] = "before"
    answers: Answers = Answers()
    openings_used: list[int] = []
    decisions: Sealed[bool] = Sealed[bool]()
    persuaded: list[Seat] = []

    def begin(self, play: Play) -> None:
        play.cue(
            "Describe a quiet street and one front door, with someone coming up the path. Nobody knocks or speaks yet.",
            "A quiet street, a front door, and footsteps on the path.",
            topic="the street and the doorstep",
            sentences=2,
        )

    def offers(self, seat: Seat) -> Iterator[Offer]:
        reminder = f"{RULES[seat]['Remember']} {RULES[seat]['Your aim']}"
        match self.phase:
            case "before":
                questions = [(SERVANT, LAST_DOOR), (UNCONVERTED, AT_HOME)]
                yield from self.answers.offers(seat, questions, then=self.arrive, together=True, setup=True)
            case "knocking" if seat == SERVANT:
                hint = "Say who you are and why you have come, and speak of the peace of Jevallik."
                yield Offer(self.knock, "Knock", {"greeting": Line("Your greeting", GREETINGS)}, help=hint)
            case "objecting" if seat == UNCONVERTED:
                objection = Line("Your objection", [OBJECTIONS[len(self.openings_used)]])
                hint = f"Bring up a new scandal of their church, or a bizarre belief that you have heard of. {reminder}"
                yield Offer(self.raise_objection, "Object", {"objection": objection}, help=hint)
            case "responding" if seat == SERVANT:
                for at, (opening, examples) in enumerate(OPENINGS.items()):
                    if at not in self.openings_used:
                        yield Offer(
                            partial(self.respond, at=at),
                            opening,
                            {"response": Line("Go on from there", examples)},
                            help=f"Answer the objection, going on from these words. {reminder}",
                            weight=1,
                            says=(opening,),
                        )
            case "parting":
                yield from self.answers.offers(
                    seat, [(who, PARTING[who]) for who in (UNCONVERTED, SERVANT)], self.pause
                )
            case "deciding" if self.decisions.awaits(seat):
                choice = {"choice": Choice("What you do", DECISIONS[seat])}
                hint = "Have they reached you? Answer honestly, as your character."
                yield Offer(self.decide, "Decide", choice, help=hint, sealed=True)
            case "confiding" if seat == SERVANT:
                yield Offer(self.confide, "Say it", {"doubt": Line("Your doubt", DOUBTS)}, help="Confide one doubt.")

    def arrive(self, play: Play) -> None:
        self.phase = "knocking"
        play.scene("On the doorstep")

    @move
    def knock(self, play: Play, greeting: str) -> None:
        self.phase = "objecting"
        play.note("Knock, knock.")
        play.say(greeting)

    @move
    def raise_objection(self, play: Play, objection: str) -> None:
        self.phase = "responding"
        play.say(objection)

    @move
    def respond(self, play: Play, response: str, at: int) -> None:
        opening = list(OPENINGS)[at]
        self.openings_used.append(at)
        self.phase = "objecting" if len(self.openings_used) < len(OPENINGS) else "parting"
        play.say(response if response.casefold().startswith(opening[:-1].casefold()) else f"{opening} {response}")

    def pause(self, play: Play) -> None:
        self.phase = "deciding"
        self.decisions.open(self.players)
        play.note("For a moment, neither speaks.")

    @move
    def decide(self, play: Play, choice: str) -> None:
        if decisions := self.decisions.seal(play.seat, choice == "open"):
            self.persuaded = [seat for seat, moved in decisions.items() if moved]
            for seat, moved in decisions.items():
                play.say(DECISIONS[seat]["open" if moved else "closed"] + ".", seat=seat)
            if SERVANT in self.persuaded:
                self.phase = "confiding"
            else:
                self.part(play)

    @move
    def confide(self, play: Play, doubt: str) -> None:
        play.say(doubt)
        self.part(play)

    def part(self, play: Play) -> None:
        if SERVANT in self.persuaded:
            ending = "both" if UNCONVERTED in self.persuaded else "doubt"
        else:
            ending = "faith" if UNCONVERTED in self.persuaded else "neither"
        facts = f"The talk is over. {self.endings[ending]} Close with one image of the doorstep, taking no side."
        play.cue(facts, "Further down the street, a gate swings in the wind.", sentences=2)
        self.end(play, ending, [other for seat in self.persuaded for other in self.others(seat)])

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if seat is None:
            yield Sheet("On the doorstep", {self.role(whose).title: name for whose, name in self.names.items()})
            return
        question, label = (LAST_DOOR, "The last door") if seat == SERVANT else (AT_HOME, "Before the knock")
        answer = self.answers.of(seat).get(question.key)
        yield Sheet("For your eyes only", RULES[seat] | ({label: answer} if answer else {}))
        if seat == SERVANT:
            items = [Item(opening, struck=at in self.openings_used) for at, opening in enumerate(OPENINGS)]
            yield Listing("Use each opening exactly one time", items)
        else:
            yield Track("Objections made", len(self.openings_used) + (self.phase == "responding"), len(OPENINGS))

    def secrets(self) -> Iterator[Secret]:
        for seat, phrases in TELLING_PHRASES.items():
            yield from (Secret(phrase, [seat]) for phrase in phrases)
