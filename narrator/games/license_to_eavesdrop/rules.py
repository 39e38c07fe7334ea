"""Finding the Code Words, and giving them as a sign."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Refused,
    Role,
    Seat,
    Secret,
    Sheet,
    Turns,
    Widget,
    counted,
    each,
    leaders,
    move,
    words,
)
from narrator.games.license_to_eavesdrop.party import BROUGHT, EXCUSES, GUESTS, MISSION, OVERHEARD, REMARKS

PARTY = "party"
GUESTS_INVITED = 7
FEWEST_WORDS = 3
LONGEST_PHRASE = 80
DISTRESS_CALL = "Cover blown, extraction requested."

REACTIONS = {
    "normal": "yes: it sounds like ordinary party talk",
    "odd": "no: it is bizarre, or has nothing to do with the conversation",
}

Phase = Literal[
    "briefing", "travelling", "listening", "confirming", "mingling", "talking", "reacting", "signalling", "covering",
    "extracting",
]  # fmt: skip


class Spy(BaseModel):
    code: str = ""
    contacts: list[str] = []


class LicenseToEavesdrop(Game):
    slug = "002-license-to-eavesdrop"
    roles = (Role(PARTY, "The Party", voice="gm", narrates=True, converses=True), Role("spy", "Spy", 2, 2))
    endings = {
        "won": "Both covers held, and one spy reached more Contacts.",
        "level": "Both covers held, and the spies finish level.",
        "blown": "A cover was blown, and nobody wins.",
    }

    phase: Phase = "briefing"
    answers: Answers = Answers()
    spies: dict[Seat, Spy] = {}
    turns: Turns = Turns()
    overheard: list[str] = []
    passed_over: int = 0
    """How many of those phrases came before the present search."""
    guests: list[str] = []
    guest: str = ""
    remarks: list[str] = []

    @property
    def spy(self) -> Spy:
        return self.spies[self.turns.current]

    @property
    def partner(self) -> Seat:
        return self.others(self.turns.current)[0]

    @property
    def scraps(self) -> list[str]:
        """What the listening spy may choose from."""
        taken = self.spies[self.partner].code
        return [phrase for phrase in self.overheard[self.passed_over :] if not words.same_words(phrase, taken)]

    @property
    def agency(self) -> tuple[Seat, ...]:
        """The audience of anything about Code Words. The party is never in it."""
        return tuple(self.spies)

    def begin(self, play: Play) -> None:
        self.spies = {seat: Spy() for seat in self.players}
        self.turns = Turns(order=self.players)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        acting = seat == self.turns.current
        match self.phase:
            case "briefing":
                yield from self.answers.offers(seat, each(self.players[:1], MISSION), self.set_out, setup=True)
            case "travelling" if seat == PARTY:
                unheard = [phrase for phrase in OVERHEARD if phrase not in self.overheard]
                scrap = Line("The scrap", unheard or OVERHEARD, most=LONGEST_PHRASE, check=must_be_a_phrase)
                hint = "You are a stranger in the street, halfway through an odd story about your own life."
                yield Offer(self.pass_by, "What does a passer-by say?", {"phrase": scrap}, help=hint)
            case "listening" if acting:
                yield from self.listening()
            case "confirming" if seat == self.partner:
                hint = f"Are “{self.spy.code}” your partner's Code Words?"
                yield Offer(self.confirm, "Confirm", help=hint, says=("yes", "confirmed", "that's the one"))
                yield Offer(self.reject, "Too easy", help=hint, weight=0, says=("no", "too easy", "find another"))
            case "mingling" if acting:
                yield from self.mingling()
            case "talking" if acting:
                code, topic = self.spy.code, GUESTS[self.guest][1]
                examples = [remark.format(topic=topic, code=code.rstrip(".!?")) for remark in REMARKS]
                remark = Line("What you say", examples, check=partial(must_carry, code))
                hint = f"Chat to {self.guest} about {topic}, and work in these exact words naturally: “{code}”."
                yield Offer(self.give_sign, "Make conversation", {"remark": remark}, help=hint)
            case "reacting" if seat == PARTY:
                who, topic = GUESTS[self.guest]
                yield Offer(
                    self.react,
                    "How does the guest take it?",
                    {"reaction": Choice("Does the reply fit the conversation?", REACTIONS, weights={"normal": 7})},
                    help="You are a polite guest at a party, where people do say quirky things.",
                    ruling=f"{self.guest}, {who}, is chatting about {topic}. Someone replies: “{self.remarks[-1]}”",
                )
            case "signalling" if acting:
                says = ("I smile", "I give a friendly smile", "I give the signal")
                yield Offer(self.smile, "Smile", help="The Agency's signal that the sign was received.", says=says)
            case "covering" if seat == self.partner:
                hint = f"Step in and distract {self.guest}, so that your partner can slip away."
                yield Offer(self.cover, "Cover for your partner", {"excuse": Line("What you say", EXCUSES)}, help=hint)
            case "extracting" if acting:
                call = Line("Into your watch", [DISTRESS_CALL], check=must_call_for_help)
                hint = f"Find a quiet corner and whisper: “{DISTRESS_CALL}”"
                yield Offer(self.whisper, "Call for extraction", {"call": call}, help=hint, final=True)

    def listening(self) -> Iterator[Offer]:
        if self.scraps:
            heard = {"phrase": Choice("Your Code Words", self.scraps, weights={})}
            hint = "You will have to work it into party small talk, word for word."
            yield Offer(self.pick, "Take a phrase", heard, help=hint, weight=4, says=("I'll take it", *self.scraps))
        yield Offer(self.listen, "Keep listening", weight=1, says=("not that one", "I listen some more"))
        ideas = [idea for idea in BROUGHT if not words.same_words(idea, self.spies[self.partner].code)]
        own = Line("What you overheard", ideas, most=LONGEST_PHRASE, check=self.must_be_personal)
        says = ("I overheard something myself", "I have my own phrase")
        yield Offer(self.pick, "Bring a phrase from real life", {"phrase": own}, due=False, says=says)

    def mingling(self) -> Iterator[Offer]:
        mine, theirs = len(self.spy.contacts), len(self.spies[self.partner].contacts)
        has_won = mine > theirs and self.partner not in self.turns.order
        strangers = {guest: f"{guest}, {GUESTS[guest][0]}" for guest in self.guests if guest not in self.spy.contacts}
        says = ("I go over to someone", "I mingle", *(f"I talk to {guest}" for guest in strangers))
        guest = Choice("Whom?", strangers, weights={})
        hint = "Each can be your Contact once."
        yield Offer(
            self.approach, "Approach a guest", {"guest": guest}, help=hint, weight=float(not has_won), says=says
        )
        yield Offer(
            self.lie_low,
            "Lie low",
            help="Keep your Contacts, and give no more signs tonight.",
            weight=2 if has_won or mine > max(2, theirs) else 0.2 * (mine > 2),
            says=("I stop here", "I lie low", "that's enough for tonight", "I get my coat"),
            final=True,
        )

    def must_be_personal(self, phrase: str) -> None:
        must_be_a_phrase(phrase)
        if words.same_words(phrase, self.spies[self.partner].code):
            raise Refused("Those are your partner's Code Words. Find your own.")

    def set_out(self, play: Play) -> None:
        play.scene("On the way")
        play.cue(
            "Describe a busy street in the evening, full of strangers talking. Two friends are walking through it.",
            "The street is full of strangers, and any of them may be about to say your Code Words.",
            sentences=2,
        )
        self.listen(play)

    @move
    def listen(self, play: Play) -> None:
        self.phase = "travelling"

    @move
    def pass_by(self, play: Play, phrase: str) -> None:
        self.phase = "listening"
        self.overheard.append(phrase)
        play.note(f"{self.names[self.turns.current]} overhears: “…{phrase}…”", to=self.agency)

    @move
    def pick(self, play: Play, phrase: str) -> None:
        self.phase, self.spy.code, self.passed_over = "confirming", phrase, len(self.overheard)
        play.say(phrase, asked="Could these be my Code Words?", to=self.agency)

    @move
    def reject(self, play: Play) -> None:
        self.spy.code = ""
        play.note(f"{self.names[play.seat]} gives a tiny shake of the head.", to=self.agency)
        self.listen(play)

    @move
    def confirm(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} confirms it with a nod.", to=self.agency)
        if not self.turns.advance():
            self.listen(play)
            return
        invited = list(GUESTS)
        self.guests = [play.chance.draw(invited, "guest") for _ in range(GUESTS_INVITED)]
        self.phase = "mingling"
        play.scene("The Mission")
        play.cue(
            f"Two friends arrive at this gathering: {self.answers.to(MISSION.key)[self.players[0]]} Describe the room.",
            "Coats are taken and drinks are poured. Anyone here could be the enemy.",
            topic="the gathering",
        )

    @move
    def approach(self, play: Play, guest: str) -> None:
        self.phase, self.guest = "talking", guest
        name, (who, topic) = self.names[play.seat], GUESTS[guest]
        play.cue(
            f"{guest}, {who}, asks {name} a friendly question about {topic}. Give the question in {guest}'s words.",
            f"{guest}, {who}, starts telling {name} about {topic}.",
            sentences=2,
        )

    @move
    def give_sign(self, play: Play, remark: str) -> None:
        self.phase = "reacting"
        self.remarks.append(remark)
        play.say(remark)

    @move
    def react(self, play: Play, reaction: str) -> None:
        guest, name = self.guest, self.names[self.turns.current]
        if reaction == "normal":
            self.phase = "signalling"
            facts = f"{guest} finds {name}'s remark perfectly normal, and chats on happily. Give {guest}'s reply."
            play.cue(facts, f"{guest} nods, and chats on.", sentences=2)
        else:
            self.phase = "covering"
            facts = f"{guest} finds {name}'s remark very odd, stares, and asks what it meant. Give {guest}'s reply."
            play.cue(facts, f"{guest} stares. “What a strange thing to say.”", sentences=2)
            play.note(f"{guest} is an Enemy Agent!", to=self.agency)

    @move
    def smile(self, play: Play) -> None:
        self.spy.contacts.append(self.guest)
        play.note(f"{self.names[play.seat]} gives {self.guest} a friendly smile.")
        play.note(f"That makes {counted(len(self.spy.contacts), 'Contact')}.", to=self.agency)
        self.phase, self.guest = "mingling", ""
        if len(self.spy.contacts) == len(self.guests):
            self.lie_low(play)
        else:
            self.turns.advance()

    @move
    def lie_low(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} has mingled enough, and drifts towards the coats.")
        if len(self.turns.order) > 1:
            self.turns.remove(play.seat)
            return
        play.cue(
            "The gathering winds down, and the two friends leave with nobody the wiser. Describe their exit.",
            "Two perfectly ordinary guests thank their host, and vanish into the night.",
            topic="the gathering",
        )
        best = leaders({seat: len(spy.contacts) for seat, spy in self.spies.items()})
        self.end(play, "won" if len(best) == 1 else "level", best if len(best) == 1 else ())

    @move
    def cover(self, play: Play, excuse: str) -> None:
        self.phase = "extracting"
        play.say(excuse)

    @move
    def whisper(self, play: Play, call: str) -> None:
        play.say(call, asked="Whispered into a watch")
        play.cue(
            f"{self.guest} was an enemy agent. Describe how {self.names[play.seat]} is whisked away from the party.",
            "A taxi that nobody ordered pulls up outside, with its door already open.",
        )
        self.end(play, "blown")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if seat in self.agency and self.scraps:
            yield Listing("Overheard", [Item(phrase) for phrase in self.scraps])
        for owner, spy in self.spies.items():
            code = {"Code Words": spy.code} if spy.code and seat in self.agency else {}
            yield Sheet(self.names[owner], {**code, "Contacts": ", ".join(spy.contacts) or "none yet"})
        if self.guests:
            yield Listing("Guests", [Item(name, GUESTS[name][0], current=name == self.guest) for name in self.guests])

    def secrets(self) -> Iterator[Secret]:
        """Once spoken, the words are in the open, though the party is still never told which ones they were."""
        for spy in self.spies.values():
            if spy.code and not any(words.contains_phrase(remark, spy.code) for remark in self.remarks):
                yield Secret(spy.code, self.agency)


def must_be_a_phrase(phrase: str) -> None:
    if len(words.split(phrase)) < FEWEST_WORDS:
        raise Refused(f"Code Words are a phrase of at least {FEWEST_WORDS} words.")


def must_carry(code: str, remark: str) -> None:
    if not words.contains_phrase(remark, code):
        raise Refused(f"Your Code Words must be in there, together and in order: “{code}”.")
    if words.same_words(remark, code):
        raise Refused("Work the Code Words into conversation: say something around them.")


def must_call_for_help(call: str) -> None:
    if not words.contains_phrase(call, DISTRESS_CALL):
        raise Refused(f"The Agency answers only to “{DISTRESS_CALL}”")
