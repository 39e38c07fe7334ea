"""002: License to Eavesdrop, by Alexi Sargeant: slip an overheard phrase into small talk, and hope nobody blinks."""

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
    Question,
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

PARTY = "party"
PHRASES_HEARD = 3
GUESTS_INVITED = 7
FEWEST_WORDS = 3
DISTRESS_CALL = "Cover blown, extraction requested."

MISSION = Question("mission", "What gathering are you both going to?", (
    "A housewarming in a flat that is too small for it.",
    "The opening night of a cousin's pottery exhibition.",
    "A retirement do in the room above a pub.",
    "The ambassador's garden party, moved indoors for rain.",
))  # fmt: skip
OVERHEARD = (
    "the goose was never the problem", "nobody needs that many ladders", "it only works on Tuesdays",
    "you can't freeze a trifle", "the second dentist was right", "it's mostly gravel anyway",
    "we left the tuba in Belgium", "you have to let the soup win", "the moths know what they did",
    "that's how you lose a canoe", "it was a different Susan", "the small one is load-bearing",
    "never trust a warm doorknob", "there's always another cupboard", "the horse had a receipt",
    "it all comes down to the lid", "purple is a big commitment", "you can't rush a tortoise",
    "the lighthouse was extra", "half of it is just waving", "the cheese stays in the car",
)  # fmt: skip
GUESTS = {
    "Aunt Philippa": ("a retired headmistress who misses nothing", "her allotment"),
    "Dev": ("a cheerful man guarding the crisps", "marathon training"),
    "Dr Okafor": ("a tired vet", "difficult pets"),
    "Marguerite": ("a painter in an enormous scarf", "holidays abroad"),
    "Colin": ("a very literal accountant", "the parking"),
    "Yuki": ("a new neighbour, eager to please", "moving house"),
    "Big Len": ("a plumber with a story for everything", "kitchen repairs"),
    "Father Tom": ("a priest on his second sherry", "weddings"),
    "Saskia": ("a journalist who is never off duty", "local politics"),
    "Mr Pell": ("a quiet man whom nobody remembers inviting", "the weather"),
    "Bea": ("a student with strong opinions", "cooking on a budget"),
}
REMARKS = (
    "Funny you should mention {topic}. As my grandmother used to say, {code}.",
    "I had a long talk about {topic} last week, and in the end we agreed that {code}.",
    "Don't get me started on {topic}. If I have learnt one thing, it is that {code}.",
)
EXCUSES = (
    "You must forgive my friend, who has been up since four. Have you tried the little pastries?",
    "It's a line from a play we're in. Do come, there are plenty of seats left.",
    "Oh, that's a family joke, and far too long to explain. Now, where did you get those shoes?",
)
REACTIONS = {
    "normal": "normal: it passes as ordinary party talk",
    "odd": "odd: it is bizarre, or has nothing to do with the conversation",
}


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

    phase: Literal[
        "briefing", "listening", "confirming", "mingling", "talking", "reacting", "signalling", "covering", "extracting"
    ] = "briefing"
    answers: Answers = Answers()
    spies: dict[Seat, Spy] = {}
    turns: Turns = Turns()
    overheard: list[str] = []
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
                yield from self.answers.offers(seat, each(self.players[:1], MISSION), self.listen, setup=True)
            case "listening" if acting:
                phrase = Line("Your Code Words", self.overheard, most=80, check=self.must_be_personal)
                hint = "Pick a phrase that you overheard, here or in real life, for your partner to confirm."
                yield Offer(self.pick, "Take a phrase", {"phrase": phrase}, help=hint, setup=True, says=self.overheard)
                yield Offer(self.listen, "Keep listening", due=False, says=("none of those", "I listen some more"))
            case "confirming" if seat == self.partner:
                hint = f"Are “{self.spy.code}” your partner's Code Words?"
                yield Offer(self.confirm, "Confirm", help=hint, setup=True, says=("yes", "confirmed", "that's the one"))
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
                    {"reaction": Choice("The remark seems", REACTIONS, weights={"normal": 7, "odd": 1})},
                    help="You are a polite guest at a party. People do say quirky things. Judge how this one lands.",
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
                yield Offer(self.whisper, "Call for extraction", {"call": call}, help=hint)

    def mingling(self) -> Iterator[Offer]:
        mine, theirs = len(self.spy.contacts), len(self.spies[self.partner].contacts)
        strangers = {guest: f"{guest}, {GUESTS[guest][0]}" for guest in self.guests if guest not in self.spy.contacts}
        says = ("I go over to someone", "I mingle", *(f"I talk to {guest}" for guest in strangers))
        guest = Choice("Whom?", strangers, weights={})
        yield Offer(
            self.approach, "Approach a guest", {"guest": guest}, help="Each can be your Contact once.", says=says
        )
        yield Offer(
            self.lie_low,
            "Lie low",
            help="Keep your Contacts, and give no more signs tonight.",
            weight=0 if mine < 3 else 2 if mine > theirs else 0.2,
            says=("I stop here", "I lie low", "that's enough for tonight", "I get my coat"),
        )

    def must_be_personal(self, phrase: str) -> None:
        if len(words.split(phrase)) < FEWEST_WORDS:
            raise Refused(f"Code Words are a phrase of at least {FEWEST_WORDS} words.")
        if words.same_words(phrase, self.spies[self.partner].code):
            raise Refused("Those are your partner's Code Words. Find your own.")

    @move
    def listen(self, play: Play) -> None:
        heard = [*self.overheard, self.spies[self.partner].code]
        street = [phrase for phrase in OVERHEARD if not any(words.same_words(phrase, each) for each in heard)]
        self.phase, self.overheard = "listening", [play.chance.draw(street, "phrase") for _ in range(PHRASES_HEARD)]
        scraps = " ".join(f"“…{phrase}…”" for phrase in self.overheard)
        play.note(f"On the way there, {self.names[self.turns.current]} overhears: {scraps}", to=self.agency)

    @move
    def pick(self, play: Play, phrase: str) -> None:
        self.phase, self.spy.code = "confirming", phrase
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
        self.phase, self.overheard = "mingling", []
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
            f"{guest}, {who}, greets {name} and makes small talk about {topic}. Give only {guest}'s words.",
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
        if seat in self.agency and self.phase == "listening":
            yield Listing("Overheard", [Item(phrase) for phrase in self.overheard])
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


def must_carry(code: str, remark: str) -> None:
    if not words.contains_phrase(remark, code):
        raise Refused(f"Your Code Words must be in there, together and in order: “{code}”.")
    if words.same_words(remark, code):
        raise Refused("Work the Code Words into conversation: say something around them.")


def must_call_for_help(call: str) -> None:
    if not words.contains_phrase(call, DISTRESS_CALL):
        raise Refused(f"The Agency answers only to “{DISTRESS_CALL}”")
