"""Playing a turn: a part revealed, one of five actions, a scene, and the way out."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from narrator.core import (
    Answers,
    Card,
    Choice,
    Choices,
    Field,
    Line,
    Offer,
    Pieces,
    Play,
    Role,
    Seat,
    Secret,
    Sheet,
    Suit,
    Widget,
    counted,
    each,
    listed,
    move,
    pieces,
)
from narrator.games.missing_parts.heap import Heap
from narrator.games.missing_parts.lines import EMOTIONS, LAST_WORDS, PARTS, REPLIES, SCENES, WHO, Fate

SCAVENGED, SHARED, BROKEN_DOWN = 3, 2, 4


class MissingParts(Heap):
    slug = "missing-parts"
    roles = (Role("robot", "Robot", 2, 4),)
    endings = {"all": "Every robot has escaped.", "some": "The heap keeps those who could not leave."}

    phase: Literal["waking", "describing", "acting", "keeping", "trading", "scene", "leaving", "parting"] = "waking"
    answers: Answers = Answers()
    queue: list[Seat] = []
    """The turns to come, starting with this one."""
    revealed: Card | None = None
    """The last part revealed, which sets the emotion."""
    on_offer: list[Card] = []
    """The parts being chosen from, or the two sides of a trade."""
    partner: Seat | None = None
    trade_refused: bool = False
    speakers: list[Seat] = []
    escaped: dict[Seat, Fate] = {}
    last_round: bool = False

    def begin(self, play: Play) -> None:
        self.queue = self.players
        for seat in self.players:
            self.parts[seat], self.missing[seat] = [], play.chance.pick(self.deck.cards, "card")
            play.show("Only you know", pieces.cards([self.missing[seat]]), self.lack(seat), to=(seat,))

    @property
    def suit(self) -> Suit:
        assert self.revealed is not None
        return self.revealed.suit

    def offers(self, seat: Seat) -> Iterator[Offer]:
        their_turn = self.queue[:1] == [seat]
        match self.phase:
            case "waking":
                yield from self.answers.offers(seat, each(self.players, WHO), then=self.wake, together=True, setup=True)
            case "describing" if their_turn:
                hint = f"What part of you is this, and why does it bring {EMOTIONS[self.suit]}?"
                yield Offer(
                    self.describe, "Describe the part", {"words": Line("The part", PARTS[self.suit])}, help=hint
                )
            case "acting" if their_turn:
                yield from self.actions(seat)
                yield from self.way_out(seat)
            case "keeping" if seat == (self.partner or self.queue[0]):
                yield Offer(self.keep, "Keep one part", {"card": self.wanted(seat, self.on_offer)})
            case "trading" if seat == self.partner:
                given, asked = self.on_offer
                hint = f"You would give the {asked.name} for the {given.name}."
                weight = 2 * self.worth(seat, given) / self.worth(seat, asked)
                yield Offer(
                    self.accept, "Accept the trade", help=hint, weight=weight, says=("yes", "deal", "all right")
                )
                yield Offer(self.refuse, "Refuse the trade", says=("no", "no deal", "I need that part"))
            case "scene" if seat == self.speakers[0]:
                words = {"words": Line("What you say and do", SCENES[self.suit] if their_turn else REPLIES)}
                hint = f"Play out what just happened, with {EMOTIONS[self.suit]}."
                yield Offer(
                    self.play_scene, "Play the scene" if their_turn else "Answer in the scene", words, help=hint
                )
            case "leaving" if their_turn:
                yield from self.way_out(seat)
                yield Offer(
                    self.stay, "Stay in the heap", weight=not self.last_round, says=("I stay", "not without my part")
                )
            case "parting":
                askings = [(robot, LAST_WORDS[self.escaped.get(robot, "left behind")]) for robot in self.players]
                yield from self.answers.offers(seat, askings, then=self.nightfall)

    def actions(self, seat: Seat) -> Iterator[Offer]:
        mine, discards = self.parts[seat], self.deck.discards
        neighbours = [robot for robot in self.others(seat) if robot not in self.escaped]
        theirs = [card for robot in neighbours for card in self.parts[robot]]
        loose = len(self.deck.cards) + len(discards)

        def best(cards: list[Card]) -> float:
            return max(self.worth(seat, card) for card in cards)

        if loose >= SCAVENGED:
            hint = "Draw three parts and keep one."
            yield Offer(
                partial(self.scavenge, pile="deck"),
                "Scavenge the deck",
                help=hint,
                weight=6,
                says=("I scavenge", "I dig through the heap", "I search the junk for a part", "I rummage in the scrap"),
            )
        if len(discards) >= SCAVENGED:
            top = discards[-SCAVENGED:]
            hint = f"Keep one of the top three: {listed((card.name for card in top), 'or')}."
            yield Offer(partial(self.scavenge, pile="discards"), "Scavenge the discards", help=hint, weight=best(top))
        if neighbours and loose >= SHARED:
            whom = {"partner": Choice("With", self.named(neighbours), weights={})}
            hint = "Draw two parts. They take one, and you get the other."
            yield Offer(
                self.share,
                "Share",
                whom,
                help=hint,
                weight=6,
                says=("I share a moment", "let's search together", "I spend some time with her", "I share with him"),
            )
        if theirs:
            wanted = self.wanted(seat, theirs, "Take")
            yield Offer(
                self.steal,
                "Steal",
                {"card": wanted},
                help="Take any one part from another robot.",
                weight=best(theirs) / 3,
                says=("I steal it", "I snatch their part", "I take her leg while she sleeps", "I grab his battery"),
            )
            if mine and not self.trade_refused:
                spare = Choice(
                    "Give",
                    {card: card.name for card in mine},
                    weights={card: 1 / self.worth(seat, card) for card in mine},
                )
                yield Offer(
                    self.trade,
                    "Trade",
                    {"given": spare, "asked": wanted},
                    help="Offer one part for one of theirs. They may refuse.",
                    weight=best(theirs) / 3,
                    says=(
                        "shall we swap?",
                        "I offer a trade",
                        "my arm for your lens?",
                        "I'll give you this one for that one",
                    ),
                )
        if discards and len(mine) >= BROKEN_DOWN:
            fields: dict[str, Field] = {
                "shed": Choices("Discard", {card: card.name for card in mine}, BROKEN_DOWN, BROKEN_DOWN),
                "card": self.wanted(seat, discards, "Take"),
            }
            hint = "Give up four parts for any one of the discards."
            weight = 10 * (self.missing[seat] in discards)
            yield Offer(
                self.break_down, "Break down", fields, help=hint, weight=weight, says=("I break down", "I fall apart")
            )

    def way_out(self, seat: Seat) -> Iterator[Offer]:
        if self.has_set(seat):
            hint = "You have four of a kind. Leave without your missing part, broken and changed."
            yield Offer(
                self.leave_broken, "Escape broken", help=hint, says=("I leave anyway", "I escape as I am"), final=True
            )

    def wake(self, play: Play) -> None:
        play.cue(
            "Broken robots flicker awake in a vast scrap heap. Describe the heap, and the far-off fence.",
            "One by one, small lights come on in the scrap heap.",
            topic="the scrap heap",
            sentences=2,
        )
        play.note("To escape whole, collect four of a kind and your missing part.")
        self.start_turn(play)

    def start_turn(self, play: Play) -> None:
        seat = self.queue[0]
        if not self.deck.cards and not self.deck.discards:
            play.note(f"The heap is picked bare, so {self.names[seat]} finds no new part.")
            self.choose_action(play)
            return
        self.phase, self.revealed = "describing", self.deck.draw(play.chance)
        self.parts[seat].append(self.revealed)
        play.show(
            f"{self.names[seat]}'s new part",
            pieces.cards([self.revealed]),
            f"{self.revealed.name}: {EMOTIONS[self.suit]}",
        )

    @move
    def describe(self, play: Play, words: str) -> None:
        play.say(words)
        if self.free_the_whole(play):
            self.end_turn(play)
        else:
            self.choose_action(play)

    def choose_action(self, play: Play) -> None:
        self.phase, self.partner, self.on_offer = "acting", None, []
        if not any(self.actions(self.queue[0])):
            self.open_scene(play, f"{self.names[self.queue[0]]} has nothing left to search.")

    @move
    def scavenge(self, play: Play, pile: str) -> None:
        if pile == "deck":
            self.lay_out(play, self.deck.deal(play.chance, SCAVENGED))
        else:
            self.lay_out(play, [self.deck.discards.pop() for _ in range(SCAVENGED)])

    @move
    def share(self, play: Play, partner: Seat) -> None:
        self.partner = partner
        self.lay_out(play, self.deck.deal(play.chance, SHARED))

    def lay_out(self, play: Play, cards: list[Card]) -> None:
        self.phase, self.on_offer = "keeping", cards
        play.show(
            f"{self.names[play.seat]} digs up",
            pieces.cards(cards),
            f"{self.names[self.partner or play.seat]} chooses one",
        )

    @move
    def keep(self, play: Play, card: Card) -> None:
        self.on_offer.remove(card)
        self.parts[play.seat].append(card)
        name = self.names[self.queue[0]]
        if self.partner:
            self.parts[self.queue[0]] += self.on_offer
            self.open_scene(play, f"{name} shares with {self.names[play.seat]}, who takes the {card.name}.")
        else:
            self.deck.discards += self.on_offer
            self.open_scene(play, f"{name} scavenges the {card.name}.")

    @move
    def steal(self, play: Play, card: Card) -> None:
        self.partner = self.owner(card)
        self.hand_over(card, play.seat)
        self.open_scene(play, f"{self.names[play.seat]} steals the {card.name} from {self.names[self.partner]}.")

    @move
    def trade(self, play: Play, given: Card, asked: Card) -> None:
        self.phase, self.partner, self.on_offer = "trading", self.owner(asked), [given, asked]
        play.note(f"{self.names[play.seat]} offers the {given.name} for {self.names[self.partner]}'s {asked.name}.")

    @move
    def accept(self, play: Play) -> None:
        given, asked = self.on_offer
        self.hand_over(given, play.seat)
        self.hand_over(asked, self.queue[0])
        self.open_scene(play, f"{self.names[play.seat]} accepts the trade.")

    @move
    def refuse(self, play: Play) -> None:
        self.trade_refused = True
        play.note(f"{self.names[play.seat]} refuses the trade.")
        self.choose_action(play)

    @move
    def break_down(self, play: Play, shed: list[Card], card: Card) -> None:
        self.deck.discards.remove(card)
        self.deck.discards += shed
        self.parts[play.seat] = [*(part for part in self.parts[play.seat] if part not in shed), card]
        self.open_scene(play, f"{self.names[play.seat]} breaks down, shedding four parts to reach the {card.name}.")

    def open_scene(self, play: Play, what_happened: str) -> None:
        play.note(what_happened)
        self.phase, self.on_offer, self.speakers = "scene", [], list(filter(None, (self.queue[0], self.partner)))

    @move
    def play_scene(self, play: Play, words: str) -> None:
        play.say(words)
        self.speakers.pop(0)
        if self.speakers:
            return
        self.free_the_whole(play)
        if self.queue[0] not in self.escaped and self.has_set(self.queue[0]):
            self.phase = "leaving"
        else:
            self.end_turn(play)

    def free_the_whole(self, play: Play) -> bool:
        whole = [
            seat
            for seat in self.players
            if seat not in self.escaped and self.has_set(seat) and self.missing[seat] in self.parts[seat]
        ]
        for seat in whole:
            self.escape(play, seat, "whole")
        return self.queue[0] in whole

    @move
    def leave_broken(self, play: Play) -> None:
        self.escape(play, play.seat, "changed")
        self.end_turn(play)

    @move
    def stay(self, play: Play) -> None:
        self.end_turn(play)

    def escape(self, play: Play, seat: Seat, fate: Fate) -> None:
        self.escaped[seat] = fate
        play.show(
            self.lack(seat),
            pieces.cards([self.missing[seat]]),
            "found" if fate == "whole" else "never found",
            good=fate == "whole",
        )
        how = "whole at last" if fate == "whole" else "still broken, and changed"
        play.cue(
            f"The robot {self.names[seat]} gets out of the scrap heap, {how}. Describe it from far off.",
            f"{self.names[seat]} climbs out of the heap, {how}.",
            sentences=2,
        )

    def end_turn(self, play: Play) -> None:
        mover = self.queue.pop(0)
        if not self.last_round:
            self.queue.append(mover)
        self.queue = [seat for seat in self.queue if seat not in self.escaped]
        self.partner, self.trade_refused = None, False
        if not self.queue:
            self.phase = "parting"
            play.scene("The gap closes")
            return
        if self.escaped and not self.last_round:
            self.last_round = True
            play.note("The way out is closing. Everyone else has one more turn.")
        self.start_turn(play)

    def nightfall(self, play: Play) -> None:
        play.cue(
            "The way out has closed for ever. Describe night falling on the scrap heap.",
            "Night falls, and the heap ticks as it cools.",
            sentences=2,
        )
        self.end(play, "all" if len(self.escaped) == len(self.players) else "some", self.escaped)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if seat in self.missing:
            yield Pieces("Your missing part", pieces.cards([self.missing[seat]]), self.lack(seat))
        if self.on_offer:
            yield Pieces("On offer", pieces.cards(self.on_offer))
        for robot, parts in self.parts.items():
            caption = f"escaped, {self.escaped[robot]}" if robot in self.escaped else ""
            yield Pieces(self.names[robot], pieces.cards(sorted(parts, key=lambda card: card.rank)), caption)
        yield Pieces("The deck", pieces.backs(bool(self.deck.cards)), counted(len(self.deck.cards), "part"))
        if self.deck.discards:
            yield Pieces("Discards", pieces.cards(self.deck.discards[::-1]), "top first")
        if robots := self.answers.to(WHO.key):
            yield Sheet("Robots", {self.names[robot]: who for robot, who in robots.items()})

    def secrets(self) -> Iterator[Secret]:
        # The card itself may lie face up anywhere. The secret is who needs it.
        yield from (Secret(self.lack(seat), [seat]) for seat in self.missing if seat not in self.escaped)
