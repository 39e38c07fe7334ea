"""All Systems Critical, by David Brunell-Brutman: a giant robot's last push, decided by its pilots' memories."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Card,
    Choice,
    Deck,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Pieces,
    Play,
    Question,
    Role,
    Seat,
    Suit,
    Turns,
    Widget,
    each,
    move,
    pieces,
)

TEMPERAMENTS: dict[Suit, str] = {
    "clubs": "bold and reckless",
    "diamonds": "logical and cold",
    "hearts": "empathetic and protective",
    "spades": "fun-loving and careless",
}
POSTS = {
    "Ace": (1,), "Heavy": (2, 3), "Newbie": (4, 5), "Scout": (6, 7), "Techie": (8, 9),
    "Second-in-command": (10, 11), "Leader": (12, 13),
}  # fmt: skip

PRESENT = Question("present", "Introduce yourself. What do you do and feel as the alarms sound?", (
    "I am holding two cables together with my gloves, and trying not to think about the smell.",
    "I am counting our missiles again. It is still one.",
    "I am laughing, because otherwise the others will hear my teeth chatter.",
    "I am kicking the pedal of a leg that is no longer there, furious.",
    "I am listening to everyone's breathing on the radio, making sure it is all still there.",
    "I am wiping soot off the photograph on my console, and I feel oddly calm.",
    "I have one hand on the eject lever, and I am ashamed of it.",
))  # fmt: skip
PARTS = (
    "I send all my power to the sword arm, and sit in the dark.",
    "I see the gap in its armour, and for once they listen to me.",
    "I turn my side of the robot into the blast.",
    "I say the thing I should have said back then, and we all pull together.",
    "I break formation, a second too soon.",
    "I tear out the limiter with my bare hands.",
    "I stay at my post after the order to eject.",
)


@dataclass(frozen=True)
class Mood:
    told: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Memory:
    title: str
    setting: str
    red: Mood
    black: Mood


MEMORIES = (
    Memory(
        "when the squad was new",
        "It is long ago, in the squad's first week together",
        Mood("{lead} loves {partner}", (
            "You took the blame for my crash. Nobody has ever done that.",
            "Take the top bunk. I like knowing where you are.",
            "Fly on my wing tomorrow. Fly on it always, if you like.",
            "I saved you the last dumpling. Do not make a thing of it.",
        )),
        Mood("{lead} dislikes {partner}", (
            "That is my locker, and that was my place on the shortlist.",
            "I have read your file. It did not take long.",
            "We have to combine. We do not have to talk.",
            "Cut across my nose again and I will not swerve.",
        )),
    ),
    Memory(
        "just before this battle",
        "It is the last quiet hour before the battle",
        Mood("{lead} and {partner} let their guard down", (
            "My hands have been shaking for a week. Do not tell the others.",
            "If I do not come back, there is a letter in my boot.",
            "I am frightened too. Sit here until the siren goes.",
            "I do not know who I am when I am not in that machine.",
        )),
        Mood("{lead} and {partner} fall out", (
            "You asked for a transfer, and I had to hear it from a mechanic?",
            "You reported me. After everything.",
            "Somebody had to say it: you are going to get us killed.",
            "When this one is over, so are we.",
        )),
    ),
)  # fmt: skip
OUTCOMES = {
    "victory": "The squad turns the battle round and wins.",
    "defeat": "The squad is beaten.",
    "pyrrhic": "The squad wins, at a terrible price.",
}


class Flashback(BaseModel):
    partner: Seat
    floor: Seat
    spoken: list[Seat] = []


class AllSystemsCritical(Game):
    slug = "all-systems-critical"
    roles = (Role("pilot", "Pilot", 2, len(POSTS)),)
    endings = OUTCOMES

    phase: Literal["drawing", "present", "flashbacks", "conclusion"] = "drawing"
    deck: Deck = Deck.full()
    pilots: dict[Seat, Card] = {}
    memories: list[Card] = []
    turns: Turns = Turns()
    answers: Answers = Answers()
    flashback: Flashback | None = None

    def begin(self, play: Play) -> None:
        play.scene("All systems critical")
        play.cue(
            "The pilots have merged into a giant robot, and are still losing. Describe the failing cockpits.",
            "Sirens, smoke, red light. Even the giant robot is losing, and it has one push left in it.",
            topic="inside the robot",
            sentences=2,
        )

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "drawing" if seat not in self.pilots:
                yield Offer(
                    self.draw, "Draw your pilot", help="The suit is your nature, the rank your post.", setup=True
                )
            case "present":
                yield from self.answers.offers(seat, each(self.turns.order, PRESENT), then=self.look_back)
            case "flashbacks" if self.flashback:
                yield from self.scene_offers(seat, self.flashback)
            case "flashbacks" if seat == self.turns.current:
                partner = Choice("Your scene partner", self.named(self.others(seat)), weights={})
                hint = "Choose first. A card then says how things stood between you."
                yield Offer(self.remember, "Begin a flashback", {"partner": partner}, help=hint)
            case "conclusion":
                part = Question("part", "What part do you play in how it ends?", PARTS, help=OUTCOMES[self.outcome])
                yield from self.answers.offers(seat, each(self.turns.order, part), then=self.finish)

    def scene_offers(self, seat: Seat, scene: Flashback) -> Iterator[Offer]:
        pair = (self.turns.current, scene.partner)
        lines, due = self.mood.lines, seat == scene.floor
        listener = next(self.names[pilot] for pilot in pair if pilot != seat)
        label = f"What do you say to {listener}?" if seat in pair else "Join the scene"
        # The field repeats when this is, because a small model otherwise stays in the battle.
        line = Line(f"{self.memory.setting}. {self.bond(scene)}", lines)
        yield Offer(self.speak, label, {"line": line}, help=f"A flashback. {line.label}.", due=due, says=lines)
        if seat in pair and set(pair) <= set(scene.spoken):
            says = (
                "end the scene",
                "cut back to the battle",
                "we return to the present",
                "the flashback ends",
                "back to the fight",
                "that's the scene",
            )
            yield Offer(self.cut, "End the flashback", due=due, weight=due * len(scene.spoken), says=says)

    @move
    def draw(self, play: Play) -> None:
        name, taken = self.names[play.seat], [post(card) for card in self.pilots.values()]
        while post(card := self.deck.draw(play.chance)) in taken:
            play.show(f"{name} draws", pieces.cards([card]), f"{post(card)} is taken: draw again")
            self.deck.discards.append(card)
        self.pilots[play.seat] = card
        play.show(f"{name} draws", pieces.cards([card]), f"{post(card)}, {TEMPERAMENTS[card.suit]}")
        play.fact(f"{name} is the {post(card)}, {TEMPERAMENTS[card.suit]}.")
        if len(self.pilots) == len(self.players):
            first = max(self.pilots, key=lambda pilot: self.pilots[pilot].rank)
            self.phase, self.turns = "present", Turns(order=[first, *self.others(first)])
            play.scene("The present")

    def look_back(self, play: Play) -> None:
        self.phase = "flashbacks"
        play.scene(f"Flashbacks: {self.memory.title}")

    @move
    def remember(self, play: Play, partner: Seat) -> None:
        card = self.deck.draw(play.chance)
        self.memories.append(card)
        self.flashback = Flashback(partner=partner, floor=play.seat)
        bond = self.bond(self.flashback)
        result = "red: it counts towards victory" if card.red else "black: it counts towards defeat"
        play.show("The flashback", pieces.cards([card]), result, good=card.red)
        play.fact(f"{self.memory.title.capitalize()}: {bond}.")

    @move
    def speak(self, play: Play, line: str) -> None:
        scene = self.flashback
        assert scene is not None
        play.say(line)
        scene.spoken.append(play.seat)
        if play.seat == scene.floor:
            scene.floor = self.turns.current if play.seat == scene.partner else scene.partner

    @move
    def cut(self, play: Play) -> None:
        self.flashback = None
        if not self.turns.advance():
            play.note("The memory fades into the sound of sirens.")
        elif self.turns.round <= len(MEMORIES):
            self.look_back(play)
        else:
            self.phase = "conclusion"
            play.scene("The last push")
            play.show("The count", pieces.cards(self.kept), self.count, good=self.outcome != "defeat")
            play.fact(OUTCOMES[self.outcome])

    def finish(self, play: Play) -> None:
        lost = self.outcome == "defeat"
        enemy = "standing over the squad" if lost else "lying beaten"
        play.cue(
            f"{OUTCOMES[self.outcome]} Begin with the enemy {enemy}. Then describe the giant robot in the smoke.",
            "The smoke clears, and one by one the alarms fall silent.",
            outcome="failure" if lost else "success",
            sentences=2,
        )
        self.end(play, self.outcome, () if lost else self.players)

    @property
    def memory(self) -> Memory:
        return MEMORIES[self.turns.round - 1]

    @property
    def mood(self) -> Mood:
        return self.memory.red if self.memories[-1].red else self.memory.black

    def bond(self, scene: Flashback) -> str:
        return self.mood.told.format(lead=self.names[self.turns.current], partner=self.names[scene.partner])

    @property
    def kept(self) -> list[Card]:
        return [*self.pilots.values(), *self.memories]

    @property
    def count(self) -> str:
        red = sum(card.red for card in self.kept)
        return f"{red} red, {len(self.kept) - red} black"

    @property
    def outcome(self) -> str:
        lead = sum(1 if card.red else -1 for card in self.kept)
        return "victory" if lead > 0 else "defeat" if lead < 0 else "pyrrhic"

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.pilots:
            squad = [
                Item(self.names[pilot], f"{post(card)}, {TEMPERAMENTS[card.suit]}")
                for pilot, card in self.pilots.items()
            ]
            yield Listing("The squad", squad)
            yield Pieces("Cards drawn", pieces.cards(self.kept), self.count)


def post(card: Card) -> str:
    return next(title for title, ranks in POSTS.items() if card.rank in ranks)
