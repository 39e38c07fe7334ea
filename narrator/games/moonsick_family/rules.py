"""Playing a night on the run: challenges, changes and secrets."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import (
    Answers,
    Choice,
    Countdown,
    Item,
    Line,
    Listing,
    Number,
    Offer,
    Phased,
    Pieces,
    Play,
    Question,
    Role,
    Seat,
    Secret,
    Sheet,
    Track,
    Widget,
    during,
    listed,
    move,
    pieces,
)
from narrator.core.words import same_words
from narrator.games.moonsick_family.pack import (
    ALONE,
    BOND,
    DEEDS,
    ROAD,
    SCENES,
    SECRETS,
    Bag,
    Challenge,
    Change,
    Confidence,
    Wolf,
)

GM = "gm"
STARVING = 5
BEAST_AT = 10
MINUTE = 60
MEAL = "Hunger falls by one, and a piece leaves the bag."
RATINGS = {"1": "easy: a small risk", "2": "tricky: it could go either way", "3": "hard: dangerous or desperate"}
PRECEDENTS = {
    "1": ("I buy a map at the petrol station", "hop the fence"),
    "2": ("talk our way past the night porter", "I hotwire the van"),
    "3": ("I fight off the hunter", "drive thru the police roadblock"),
}


class MoonsickFamily(Phased):
    slug = "moonsick-family"
    roles = (Role(GM, "GM", voice="gm", narrates=True, converses=True), Role("packmate", "Packmate", 2, 5))
    endings = {"eaten": "The jerky is gone, and the night is over.", "beasts": "The whole pack is lost to the moon."}
    timed = True

    phase: Literal["gathering", "running"] = "gathering"
    answers: Answers = Answers()
    wolves: dict[Seat, Wolf] = {}
    bag: Bag = Bag()
    challenges: list[Challenge] = []
    """Settled one at a time, oldest first."""
    confidences: list[Confidence] = []

    def begin(self, play: Play) -> None:
        self.wolves = {seat: Wolf() for seat in self.players}

    @property
    def pack(self) -> list[Seat]:
        return [seat for seat, wolf in self.wolves.items() if wolf.moonsick < BEAST_AT]

    def unanswered(self, seat: Seat) -> list[Question]:
        shared = {self.players[0]: [BOND], self.players[1]: [ROAD]}.get(seat, [])
        questions = [*ALONE, *shared] if seat in self.wolves else []
        return [question for question in questions if question.key not in self.answers.of(seat)]

    @during("gathering")
    def gathering(self, seat: Seat) -> Iterator[Offer]:
        if questions := self.unanswered(seat):
            form = {question.key: Line(question.text, question.examples) for question in questions}
            yield Offer(self.introduce, "Who are you?", form, setup=True)

    @during("running")
    def settling(self, seat: Seat) -> Iterator[Offer]:
        if not self.challenges:
            return
        challenge = self.challenges[0]
        name = self.names[challenge.seat]
        undecided = [
            mate for mate in self.pack if mate not in (challenge.seat, *challenge.helpers, *challenge.bystanders)
        ]
        if not challenge.rating:
            if seat == GM:
                rating = Choice("How hard", RATINGS, weights={"2": 2}, precedents=PRECEDENTS)
                hint, ruling = "Judge how hard this is for a person on the run.", f"{name} tries: {challenge.deed}"
                yield Offer(self.rate, "Rate the challenge", {"rating": rating}, help=hint, ruling=ruling)
            return
        can_be_helped = bool(undecided) and challenge.draws > 1
        if can_be_helped and seat in undecided:
            hint, says = "They draw one piece fewer.", ("I help", "I'm with you")
            yield Offer(self.help_out, f"Help {name}", help=hint, due=challenge.asked, says=says)
            if challenge.asked:
                refusals = ("pass", "I stay back", "I can't help")
                yield Offer(self.stand_by, f"Leave it to {name}", weight=0.2, says=refusals, passes=True)
        elif seat == challenge.seat and not (can_be_helped and challenge.asked):
            if can_be_helped:
                hint = "Each packmate who helps saves you a piece."
                yield Offer(self.ask_for_help, "Ask for help", help=hint, weight=0.3, says=("help me", "I need a hand"))
            most = min(challenge.draws, STARVING - self.wolves[seat].hunger)
            hunger = Number("Hunger to take", 0, most, likely=(0, 0, 0, 1))
            hint = f"Draw {challenge.draws}, less one for each Hunger you take. Any spicy piece fails."
            yield Offer(self.draw, "Draw jerky", {"hunger": hunger}, help=hint, says=("I draw", "I reach into the bag"))

    @during("running")
    def roaming(self, seat: Seat) -> Iterator[Offer]:
        if seat not in self.pack:
            return
        wolf, idle = self.wolves[seat], not self.challenges
        if all(challenge.seat != seat for challenge in self.challenges):
            deed, hint = Line("What you do", DEEDS), "Say what you try, as the pack runs from the Hunters."
            yield Offer(self.attempt, "Face a challenge", {"deed": deed}, help=hint, due=idle, risky=True, says=DEEDS)
        if wolf.change:
            if wolf.hunger:
                says = ("I eat", "I bring down a deer and feed", "I tear into the meat")
                yield Offer(self.feed, "Eat raw flesh", help=MEAL, due=False, weight=2, says=says)
            return
        hint = "Succeed at everything, for a minute for each Hunger. Moonsick then rises by one."
        says = ("I transform", "I turn into a wolf", "I let the beast out")
        yield Offer(self.transform, "Transform", help=hint, due=False, weight=0.05 * wolf.hunger, says=says)
        mates = [mate for mate in self.pack if mate != seat]
        if wolf.moonsick and mates and wolf.confided_in_scene != self.bag.scene:
            fields = {"hearer": Choice("With", self.named(mates), weights={}), "words": Line("Your secret", SECRETS)}
            hint, says = (
                "Once a scene. Only they hear it, and Moonsick falls by one.",
                ("I have a secret to tell you", "I confess", "nobody knows this"),
            )
            yield Offer(
                self.confide, "Share a secret", fields, help=hint, due=False, weight=0.1 * wolf.moonsick, says=says
            )

    @move
    def introduce(self, play: Play, **answers: str) -> None:
        for question in self.unanswered(play.seat):
            play.say(answers[question.key], asked=question.text)
        self.answers.given.setdefault(play.seat, {}).update(answers)
        if not any(map(self.unanswered, self.players)):
            self.set_out(play)

    def set_out(self, play: Play) -> None:
        self.phase = "running"
        play.fact(f"Where the pack is going: {self.answers.to('road')[self.players[1]]}")
        play.scene(SCENES[0])
        play.cue(
            "The pack is on the road at dusk, in human shape. Describe the place, and one sign that Hunters are near.",
            "The moon is rising. Behind you on the road, an engine stops, and dogs begin to bark.",
            topic="the road and the Hunters",
        )

    @move
    def attempt(self, play: Play, deed: str) -> None:
        play.say(deed)
        challenge = Challenge(seat=play.seat, deed=deed)
        if self.wolves[play.seat].change:
            self.tell(play, challenge, succeeded=True)
        else:
            self.challenges.append(challenge)

    @move
    def rate(self, play: Play, rating: str) -> None:
        challenge = self.challenges[0]
        challenge.rating = int(rating)
        play.note(f"{self.names[challenge.seat]}'s challenge is rated {rating}.")

    @move
    def ask_for_help(self, play: Play) -> None:
        self.challenges[0].asked = True
        play.note(f"{self.names[play.seat]} asks for help.")

    @move
    def help_out(self, play: Play) -> None:
        self.challenges[0].helpers.append(play.seat)
        play.note(f"{self.names[play.seat]} helps {self.names[self.challenges[0].seat]}.")

    @move
    def stand_by(self, play: Play) -> None:
        self.challenges[0].bystanders.append(play.seat)

    @move
    def draw(self, play: Play, hunger: int) -> None:
        wolf, name = self.wolves[play.seat], self.names[play.seat]
        wolf.hunger += hunger
        if hunger:
            play.note(f"{name}'s Hunger rises to {wolf.hunger}.")
        if wolf.hunger == STARVING:
            self.transform(play)
            return
        challenge, scene = self.challenges.pop(0), self.bag.scene
        drawn = self.bag.draw(challenge.draws - hunger, play.chance)
        succeeded = "spicy" not in drawn
        working = f"{drawn.count('spicy')} spicy in {len(drawn)} drawn: {'success' if succeeded else 'failure'}"
        play.show(
            f"{name} draws", pieces.tokens(drawn), working if drawn else "nothing to draw: success", good=succeeded
        )
        self.tell(play, challenge, succeeded=succeeded)
        self.wear_on(play, scene)

    def wear_on(self, play: Play, scene_before: int) -> None:
        if not self.bag:
            told = "Dawn comes, and what is left of the pack finds somewhere to rest."
            play.cue(f"{told} Describe the place, and how far there is still to go.", told)
            self.end(play, "eaten")
        elif self.bag.scene != scene_before:
            play.scene(SCENES[self.bag.scene])
            plain = "The moon has moved on, and the Hunters are closer."
            play.cue(
                f"{plain} Describe where the pack has got to.", plain, topic="the road and the Hunters", sentences=2
            )

    def tell(self, play: Play, challenge: Challenge, *, succeeded: bool) -> None:
        who = self.names[challenge.seat] + (", as a huge wolf," if self.wolves[challenge.seat].change else "")
        helped = f" with help from {listed(self.named(challenge.helpers).values())}" if challenge.helpers else ""
        told = f"{who} {'succeeds' if succeeded else 'fails'}{helped}"
        if succeeded:
            facts = f"{told} at this: “{challenge.deed}” Tell how, and what stands in the pack's way next."
        else:
            facts = f"It goes wrong. {told} at this: “{challenge.deed}” Begin with what stops it from working."
        play.cue(facts, f"{told}.", outcome="success" if succeeded else "failure")

    @move
    def transform(self, play: Play) -> None:
        wolf, name = self.wolves[play.seat], self.names[play.seat]
        wolf.change = Change(until=play.now + MINUTE * max(1, wolf.hunger), forced=wolf.hunger == STARVING)
        play.note(f"Hunger tears the wolf out of {name}." if wolf.change.forced else f"{name} lets the wolf out.")
        for challenge in [challenge for challenge in self.challenges if challenge.seat == play.seat]:
            self.challenges.remove(challenge)
            self.tell(play, challenge, succeeded=True)

    @move
    def feed(self, play: Play) -> None:
        wolf, scene = self.wolves[play.seat], self.bag.scene
        wolf.hunger -= 1
        (piece,) = self.bag.draw(1, play.chance)
        play.note(f"{self.names[play.seat]} feeds, and a {piece} piece is gone. Hunger falls to {wolf.hunger}.")
        self.wear_on(play, scene)

    def deadline(self) -> float | None:
        return min((wolf.change.until for wolf in self.wolves.values() if wolf.change), default=None)

    def expire(self, play: Play) -> None:
        for seat, wolf in self.wolves.items():
            if wolf.change and wolf.change.until <= play.now:
                wolf.moonsick = min(BEAST_AT, wolf.moonsick + (3 if wolf.change.forced else 1))
                wolf.hunger, wolf.change = min(wolf.hunger, STARVING - 1), None
                if seat in self.pack:
                    play.note(f"{self.names[seat]} is human again. Moonsick rises to {wolf.moonsick}.")
                else:
                    play.fact(f"{self.names[seat]} does not change back, and is the beast for ever.")
        if not self.pack:
            told = "Nobody in the pack will ever be human again."
            play.cue(f"{told} Describe the wolves running into the trees.", told)
            self.end(play, "beasts")

    @move
    def confide(self, play: Play, hearer: Seat, words: str) -> None:
        teller, both = self.names[play.seat], (play.seat, hearer)
        play.say(words, to=both)
        if any((old.teller, old.hearer) == both and same_words(old.words, words) for old in self.confidences):
            play.note(f"{self.names[hearer]} has heard that before, so it brings no relief.", to=both)
            return
        self.confidences.append(Confidence(teller=play.seat, hearer=hearer, words=words))
        self.wolves[play.seat].moonsick -= 1
        self.wolves[play.seat].confided_in_scene = self.bag.scene
        play.note(f"{teller} tells {self.names[hearer]} a secret. Moonsick falls to {self.wolves[play.seat].moonsick}.")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield Pieces("The bag", [], f"{self.bag.sweet} sweet, {self.bag.spicy} spicy")
        labels = {
            "terror": "Fears",
            "hunger": "Hungers for",
            "risk": "Risks it because",
            "bond": "Pack",
            "road": "Road",
        }
        for packmate, wolf in self.wolves.items():
            name = self.names[packmate]
            rows = {labels[key]: answer for key, answer in self.answers.of(packmate).items()}
            yield Sheet(name if packmate in self.pack else f"{name}, the beast for ever", rows)
            yield Track(f"{name}'s Hunger", wolf.hunger, STARVING)
            yield Track(f"{name}'s Moonsick", wolf.moonsick, BEAST_AT)
            if wolf.change:
                yield Countdown(f"{name} is a wolf", wolf.change.until)
        if known := [secret for secret in self.confidences if seat in (secret.teller, secret.hearer)]:
            yield Listing("Secrets", [Item(secret.words, self.names[secret.teller]) for secret in known])

    def secrets(self) -> Iterator[Secret]:
        for confidence in self.confidences:
            sharing = [other for other in self.confidences if other.words == confidence.words]
            yield Secret(confidence.words, [seat for other in sharing for seat in (other.teller, other.hearer)])
