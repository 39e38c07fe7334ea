"""The Defeated, by Ninjaiguana: heroes who lost, and the hidden cards that decide what is left of them."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import (
    Answers,
    Card,
    Choice,
    Deck,
    Game,
    Line,
    Offer,
    Pieces,
    Play,
    Question,
    Role,
    Sealed,
    Seat,
    Secret,
    Sheet,
    Suit,
    Track,
    Turns,
    Widget,
    each,
    move,
    pieces,
)

MOST_FOR_ONE_PACK = 4
SCENES_EACH = 2

# fmt: off
BEFORE = Question("before", "Who were you before the End?", (
    "The captain of the river gate, who had never lost it.", "A healer whom both armies trusted.",
    "The farm child that the prophecy named.", "The queen's spymaster, and her oldest friend.",
    "A singer whose songs raised three cities.", "The keeper of the beacon on the northern pass.",
))
FAILING = Question("failing", "How did you fail when it mattered most?", (
    "I left my post to save my brother, and lost both.", "I believed their offer of peace.",
    "I had one clear shot, and I hesitated.", "I was too proud to send for help.",
    "I gave up a name under questioning.", "I ran. Nobody saw, but I ran.",
))
SEEKING = Question("seeking", "What are you looking for in the ashes?", (
    "One person who is alive because of me.", "A place where nobody knows my face.", "My daughter, or her grave.",
    "Someone with the right to forgive me.", "A reason to pick up a sword again.", "Ground where something will grow.",
))
SCENES: dict[Suit, tuple[str, tuple[str, ...]]] = {
    "hearts": ("a moment of closeness", (
        "By a small fire, I finally try to tell the others what I did.",
        "I find an old comrade mending nets, and sit down beside her.")),
    "diamonds": ("a glimpse of what could be", (
        "In a burnt granary we find one sack of seed, and a village too afraid to sow it.",
        "A smuggler offers us places on the last boat to the free islands.")),
    "clubs": ("a confrontation", (
        "At the checkpoint, the officer checking papers used to be one of ours.",
        "A widow recognises me in the bread queue, and says my name aloud.")),
    "spades": ("a flashback to the war", (
        "It is the night before the End, and I am begging the council to change the plan.",
        "The bridge is burning, and there are still people on the far side.")),
}
LINES = (
    "I stay close, and keep my eyes on the road behind us.", "We have lost enough. Think before you do this.",
    "I put down what I am carrying, and wait.", "I was there too. You do not get to carry it alone.",
    "I laugh, though nothing about it is funny.",
)
OUTCOMES = {
    True: ("It is a small thing, but it holds. That night I sleep.", "For once, I do not look away, and it is enough."),
    False: ("The moment passes, and I let it.", "It all comes apart, just as it did before."),
}
FATES = {
    "purpose": ("has found a new purpose", ("I teach the children the old names of things.", "I start again, small.")),
    "broken": ("is broken by the past", ("I no longer answer to my name.", "I sit by the road, and I stay there.")),
    "torment": ("remains in torment", ("Some mornings I almost forget.", "I keep walking. It keeps pace with me.")),
}
# fmt: on


def fate_of(results: list[bool]) -> str:
    lead = results.count(True) - results.count(False)
    return "purpose" if lead > 0 else "broken" if lead < 0 else "torment"


class TheDefeated(Game):
    slug = "the-defeated"
    roles = (Role("hero", "Hero", 2, 6),)
    endings = {
        "purpose": "More was mended than lost. Something grows in the ashes.",
        "broken": "More was lost than mended. The past has won again.",
        "torment": "As much was lost as mended. The war goes on inside.",
    }

    phase: Literal["remembering", "framing", "enacting", "climax", "tied", "describing", "epilogue"] = "remembering"
    answers: Answers = Answers()
    deck: Deck = Deck()
    hands: dict[Seat, list[Card]] = {}
    turns: Turns = Turns()
    turned: Card | None = None
    heard: list[Seat] = []
    """Who has had a say in this scene."""
    played: Sealed[Card] = Sealed[Card]()
    results: dict[Seat, list[bool]] = {}

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)
        self.results = {seat: [] for seat in self.players}
        play.cue(
            "The war is over, and the enemy has won and is remaking the world. Describe the conquered land.",
            "You stood against them, and they won. This is what comes after.",
            topic="the world after the End",
            sentences=2,
        )

    def offers(self, seat: Seat) -> Iterator[Offer]:
        leads, name = seat == self.turns.current, self.names[self.turns.current]
        match self.phase:
            case "remembering":
                questions = each(self.players, BEFORE, FAILING, SEEKING)
                yield from self.answers.offers(seat, questions, then=self.deal, together=True, setup=True)
            case "framing" if leads and self.turned:
                kind, examples = SCENES[self.turned.suit]
                hint = f"Your scene is {kind}. Say where you are and what is at stake, but not how it ends."
                yield Offer(self.frame, "Set the scene", {"opening": Line("The scene", examples)}, help=hint)
            case "enacting":
                yield from self.enacting(seat)
            case "climax" if self.played.awaits(seat):
                card = Choice("Your card", {card: card.name for card in self.hands[seat]}, weights={})
                hint = f"Red helps {name}'s scene to end well, and black badly. What you keep, you must play later."
                yield Offer(self.play_card, "Play a card", {"card": card}, help=hint, sealed=True)
            case "tied" if leads:
                result = Choice("The scene ends in", ("success", "failure"), weights={"success": 2})
                yield Offer(self.break_tie, "Break the tie", {"result": result})
            case "describing" if leads:
                success = self.results[seat][-1]
                hint = f"Your scene ends in {'success' if success else 'failure'}. Tell how."
                yield Offer(self.describe, "End the scene", {"ending": Line("The end", OUTCOMES[success])}, help=hint)
            case "epilogue":
                yield from self.answers.offers(seat, [(hero, self.epilogue(hero)) for hero in self.players], self.close)

    def enacting(self, seat: Seat) -> Iterator[Offer]:
        awaited = seat not in self.heard
        line = {"line": Line("What you say or do", LINES)}
        hint = f"Play your part in {self.names[self.turns.current]}'s scene, without settling how it ends."
        yield Offer(self.enact, "Say or do something", line, help=hint, due=awaited, weight=awaited, says=LINES)
        if awaited:
            yield Offer(self.look_on, "Look on in silence", weight=0, says=("pass", "I say nothing", "skip me"))
        elif seat == self.turns.current and len(self.heard) == len(self.players):
            says = (
                "this is the climax",
                "let's play our cards",
                "time for the cards",
                "it comes to a head",
                "I call the climax now",
            )
            yield Offer(self.call_climax, "Call the climax", help="Everyone plays a card.", weight=1, says=says)

    def epilogue(self, seat: Seat) -> Question:
        fate, examples = FATES[fate_of(self.results[seat])]
        return Question("epilogue", f"{self.names[seat]} {fate}. What is your epilogue?", examples)

    def deal(self, play: Play) -> None:
        self.deck = Deck.full(1 if len(self.players) <= MOST_FOR_ONE_PACK else 2)
        self.hands = {seat: self.deck.deal(play.chance, SCENES_EACH * len(self.players)) for seat in self.players}
        self.turn_card(play)

    def turn_card(self, play: Play) -> None:
        self.phase, self.turned = "framing", self.deck.draw(play.chance)
        self.deck.discards.append(self.turned)
        name, kind = self.names[self.turns.current], SCENES[self.turned.suit][0]
        play.scene(f"{name}: {kind}")
        play.show(f"{name} turns a card", pieces.cards([self.turned]), f"{self.turned.suit}: {kind}")

    @move
    def frame(self, play: Play, opening: str) -> None:
        self.phase, self.heard = "enacting", [play.seat]
        play.say(opening)

    @move
    def enact(self, play: Play, line: str) -> None:
        play.say(line)
        self.look_on(play)

    @move
    def look_on(self, play: Play) -> None:
        if play.seat not in self.heard:
            self.heard.append(play.seat)

    @move
    def call_climax(self, play: Play) -> None:
        self.phase = "climax"
        self.played.open(self.players)
        play.note("The moment has come. Everyone plays a card, face down.")

    @move
    def play_card(self, play: Play, card: Card) -> None:
        if not (cards := self.played.seal(play.seat, card)):
            return
        for seat, shown in cards.items():
            self.hands[seat].remove(shown)
            self.deck.discards.append(shown)
        red = sum(shown.red for shown in cards.values())
        black = len(cards) - red
        success = None if red == black else red > black
        verdict = {True: "success", False: "failure", None: "a tie"}[success]
        whose = ", ".join(self.names[seat] for seat in cards)
        play.show(whose, pieces.cards(cards.values()), f"{red} red, {black} black: {verdict}", good=success)
        if success is None:
            self.phase = "tied"
        else:
            self.record(play, success)

    @move
    def break_tie(self, play: Play, result: str) -> None:
        self.record(play, result == "success")

    def record(self, play: Play, success: bool) -> None:
        self.phase = "describing"
        self.results[self.turns.current].append(success)
        play.note(f"{self.names[self.turns.current]}'s scene ends in {'success' if success else 'failure'}.")

    @move
    def describe(self, play: Play, ending: str) -> None:
        play.say(ending)
        self.turns.advance()
        if any(self.hands.values()):
            self.turn_card(play)
        else:
            self.phase, self.turned = "epilogue", None
            play.scene("What remains")

    def close(self, play: Play) -> None:
        ending = fate_of([result for results in self.results.values() for result in results])
        play.cue(
            f"{self.endings[ending]} Close with one image of the conquered land, drawn from the epilogues.",
            "The ash settles.",
            sentences=2,
        )
        self.end(play, ending, [seat for seat in self.players if fate_of(self.results[seat]) == "purpose"])

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if hand := self.hands.get(seat or ""):
            yield Pieces("Your hand", pieces.cards(sorted(hand, key=lambda card: card.red)), "Red is success")
        if self.turned:
            yield Pieces("This scene", pieces.cards([self.turned]), SCENES[self.turned.suit][0])
            yield Track("Scenes played", sum(map(len, self.results.values())), SCENES_EACH * len(self.players))
        for hero in self.players:
            said = self.answers.of(hero)
            rows = {key.title(): said[key] for key in (BEFORE.key, FAILING.key, SEEKING.key) if key in said}
            if results := self.results[hero]:
                rows["Scenes"] = ", ".join("success" if result else "failure" for result in results)
            if rows:
                yield Sheet(self.names[hero], rows)

    def secrets(self) -> Iterator[Secret]:
        # With two packs, a card's twin may be in another hand, or already face up.
        for card in dict.fromkeys(card for hand in self.hands.values() for card in hand):
            if card not in self.deck.discards:
                yield Secret(card.name, [seat for seat, hand in self.hands.items() if card in hand])
