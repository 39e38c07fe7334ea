"""Our bed is but a mossy stone, by Alex Hinners: tiny helpers who grow with every kindness, and keep growing."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from narrator.core import (
    Agreement,
    Allocation,
    Answers,
    Choice,
    Game,
    Likeness,
    Line,
    Offer,
    Play,
    Question,
    Refused,
    Role,
    Seat,
    Sheet,
    Track,
    Widget,
    each,
    move,
    pieces,
)

ORACLE = "oracle"
SEEDS = ("nimbleness", "awareness", "caution", "kindness")
THORNS = ("strength", "reach", "boldness", "hunger")
TRAITS = SEEDS + THORNS
STEPS = 20
GREATEST_SWAY = 5
SWEET_FRUIT = 11
GENTLE_GROWTHS = 7
SIZES = (
    "an acorn", "a thumb", "a teacup", "a rabbit", "a cat", "a sheep", "a pony", "a haystack", "a cottage", "an oak",
    "a steeple", "a hill", "a mountain",
)  # fmt: skip


class Human(NamedTuple):
    trouble: str
    help: str
    """An example of a deed that would lift it."""


# fmt: off
HUMANS = (
    Human("An old woman is searching the grass for her wedding ring.", "I follow the glint and roll the ring to her."),
    Human("A boy is crying under a tree that has caught his kite.", "I climb up and tease the string loose."),
    Human("A baker has dozed off, and her loaves are about to burn.", "I tickle her nose with a feather."),
    Human("A tailor with tired eyes cannot thread his needle.", "I guide the thread through while he blinks."),
    Human("A girl lies awake, afraid of the dark.", "I coax some fireflies to her window."),
    Human("A shepherd is calling for a lamb that is stuck in the brambles.", "I bend the thorns back, one by one."),
    Human("A widower has laid two cups for tea, out of habit.", "I leave a violet in the second saucer."),
    Human("A fiddler has snapped a string, an hour before the dance.", "I twist a new string out of spider silk."),
    Human("The wind has stolen a shy farmhand's love letter.", "I catch it and steer it to the right door."),
    Human("A worn-out father cannot get his baby to sleep.", "I hum the song that moss sings to stones."),
    Human("A gardener is losing her last lettuces to the snails.", "I lead the snails away to sweeter weeds."),
    Human("A pedlar is lost in the fog, and his lantern has gone out.", "I lay white pebbles all the way to the road."),
    Human("A child sits alone by a birthday cake. Nobody has come.", "I invite every sparrow in the hedge."),
    Human("A fisherman is cursing a hopeless knot in his net.", "I find the loose end and work it free."),
    Human("Rain is dripping through the thatch onto a sick woman's bed.", "I pack the hole with our softest moss."),
    Human("The miller has dropped his only key down the well.", "I go down the rope and fish it out."),
)
SHOWN_BY = {
    "nimbleness": ("I climb up", "I dart and leap", "I weave and untangle it with quick fingers", "I tickle them",
                   "I scamper along", "I dodge and duck", "I balance on it", "I wriggle through",
                   "I hop and skip across", "I tie a tiny knot", "I dance and tumble", "I run quickly"),
    "awareness": ("I search and look closely", "I listen", "I find the lost thing", "I notice what they need",
                  "I peek inside", "I watch them", "I sniff and smell", "I follow the tracks", "I spot what is wrong",
                  "I peer about", "I overhear them", "I study her face"),
    "caution": ("I tiptoe and sneak past", "I hide and wait", "I do it slowly and carefully", "I keep them safe",
                "I creep quietly", "I test it first", "I stay out of sight", "I keep still until the danger has passed",
                "I back away", "I make sure that it is safe", "I take care not to wake them", "I keep my distance"),
    "kindness": ("I comfort and cheer them", "I leave a gift", "I sing a gentle song", "I coax and guide them",
                 "I hug her", "I pat and stroke him gently", "I whisper kind words", "I dry their tears",
                 "I keep them warm", "I share my food", "I keep them company", "I tend the hurt"),
    "strength": ("I push, drag and roll it", "I lift and carry it", "I break it", "I hold them tight", "I heave it up",
                 "I shove it aside", "I haul and tug", "I smash and crush it", "I pull it out by the roots",
                 "I force it open", "I prop up the heavy thing", "I bend and snap it"),
    "reach": ("I stretch out my arm", "I reach up high", "I reach down and pluck it out", "I throw it far",
              "I stretch across the gap", "I grab it from far away", "I get it down from the top",
              "I fish it out from the bottom", "I stand on tiptoe to touch it", "I extend my long limbs"),
    "boldness": ("I shout for attention", "I march right up to them", "I scare it away", "I charge in",
                 "I stand up to them", "I face it without fear", "I make a loud noise", "I show myself in plain sight",
                 "I confront and challenge him", "I chase it off", "I jump straight into danger",
                 "I roar and demand it"),
    "hunger": ("I eat them", "I swallow them whole", "I open my mouth and bite", "I sniff out food", "I gobble it up",
               "I devour him", "I chew and gnaw", "I drink it dry", "I lick and taste it", "I feast on her",
               "I gulp it down", "I take a nibble"),
}
HUNGRY_DEEDS = (
    "I only mean to hold them close. I open my mouth.",
    "I know how to end their troubles for good. I swallow them.",
    "I wait, very still, until they come near enough to eat.",
)
DEEDS = ("I climb the table leg", "I try to cheer her up", "I push it towards him", "I sneak past the cat", "I eat him")
RESTING = Question("resting", "Where do you lie down at last, and what do you dream of?", (
    "As near to our old stone as I can fit. I dream of being small.",
    "Under a lit window, dreaming of the first one who smiled.",
    "In the long grass. I dream of tomorrow, and I am a little hungry.",
    "By the stream, dreaming of everyone we have not met yet.",
    "Wherever the others are. I do not dream at all.",
))
# fmt: on


class Soul(BaseModel):
    traits: dict[str, int]
    growths: int = 0

    @property
    def consumes(self) -> bool:
        return self.growths >= GENTLE_GROWTHS

    @property
    def size(self) -> str:
        return SIZES[min(self.growths, len(SIZES) - 1)]

    @property
    def height(self) -> str:
        feet, inches = divmod(2**self.growths, 12)
        return f"{feet:,} ft {inches} in" if feet else f"{inches} in"

    def grow(self) -> None:
        self.growths += 1
        self.traits = {trait: step + (-1 if trait in SEEDS else 1) for trait, step in self.traits.items()}


class OurBedIsButAMossyStone(Game):
    slug = "our-bed-is-but-a-mossy-stone"
    roles = (Role(ORACLE, "The Oracle", voice="oracle", narrates=True, converses=True), Role("soul", "Soul", 1, 5))
    endings = {"gentle": "The wanderpod sleeps, and has harmed nobody.", "fed": "The wanderpod sleeps, well fed."}

    souls: dict[Seat, Soul] = {}
    met: list[int] = []
    """The humans come upon so far. The last is here now."""
    deeds: dict[Seat, str] = {}
    """Those that await the oracle, oldest first."""
    delighted: int = 0
    consumed: int = 0
    weariness: Agreement = Agreement()
    resting: bool = False
    answers: Answers = Answers()

    @property
    def human(self) -> Human:
        return HUMANS[self.met[-1]]

    def begin(self, play: Play) -> None:
        play.note("We are gentle, we long to help, and we are one inch tall. So far.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if self.resting:
            yield from self.answers.offers(seat, each(self.souls, RESTING), then=self.sleep, together=True)
        elif seat == ORACLE:
            yield from self.foresight()
        elif seat not in self.souls:
            steps = {
                "seeds": Allocation("Steps above zero", SEEDS, STEPS),
                "thorns": Allocation("Steps below zero", THORNS, STEPS),
            }
            hint = "Twenty steps raise your seed traits, and twenty lower your thorn traits."
            yield Offer(self.take_shape, "Take shape", steps, help=hint, setup=True)
        elif self.met:
            if seat not in self.deeds:
                yield self.acting(self.souls[seat])
            yield from self.weariness.offers(
                seat,
                self.named(self.souls),
                "Lie down to sleep",
                then=self.lie_down,
                weight=0.3 if self.consumed >= 3 else 0,
                says=("we go back to our stone and sleep", "let's end the story here", "time to rest"),
            )

    def acting(self, soul: Soul) -> Offer:
        wish = "Only consuming a human will make you grow now." if soul.consumes else "Make them happy, and you grow."
        deed = Line("What do you do?", HUNGRY_DEEDS if soul.consumes else (self.human.help,))
        hint = f"{self.human.trouble} You are the size of {soul.size}. {wish}"
        return Offer(self.act, "Act", {"deed": deed}, help=hint, weight=1, risky=True, says=DEEDS)

    def foresight(self) -> Iterator[Offer]:
        if not self.deeds:
            return
        seat, deed = next(iter(self.deeds.items()))
        consumes = self.souls[seat].consumes
        aim = "eats or consumes a human" if consumes else "helps or cheers a human"
        grows = Choice("If it works", {"yes": f"it {aim}", "no": "it does something else"}, weights={"yes": 6})
        helpful, hindering = (THORNS, SEEDS) if consumes else (SEEDS, THORNS)
        best, next_best = Likeness(deed, SHOWN_BY), Likeness(deed, SHOWN_BY, rank=1)
        fields = {
            "upward": Choice("The trait that helps", TRAITS, weights=dict.fromkeys(hindering, 0), likeness=best),
            "downward": Choice("One that hinders", TRAITS, weights=dict.fromkeys(helpful, 0), likeness=next_best),
            "grows": grows,
        }
        matter = f"{self.human.trouble} {self.names[seat]} tries: {deed}"
        hint = "Name two different traits that the deed shows: one sways the mathstone up, the other down."
        yield Offer(self.toss, "Toss the mathstone", fields, help=hint, weight=1, ruling=matter, key=seat)
        hint = "You foresee no misfortune, so it simply happens."
        yield Offer(self.allow, "Let it be", {"grows": grows}, help=hint, weight=0, ruling=matter, key=seat)

    @move
    def take_shape(self, play: Play, seeds: dict[str, int], thorns: dict[str, int]) -> None:
        self.souls[play.seat] = Soul(traits=seeds | {thorn: -steps for thorn, steps in thorns.items()})
        if not self.met and len(self.souls) == len(self.players):
            self.wander(play)
            play.scene("Morning on the mossy stone")
            play.cue(
                f"{self.human.trouble} Describe this human, as seen from a mossy stone by someone one inch tall.",
                "The dew is as big as your head.",
                topic="the world from one inch high",
                sentences=2,
            )
            play.note(f"Close by: {self.human.trouble}")

    def wander(self, play: Play) -> None:
        lately = self.met[1 - len(HUMANS) :]
        self.met.append(play.chance.pick([at for at in range(len(HUMANS)) if at not in lately], "human"))

    @move
    def act(self, play: Play, deed: str) -> None:
        self.deeds[play.seat] = deed
        play.say(deed)

    def next_actor(self) -> Seat:
        seat = next(iter(self.deeds))
        del self.deeds[seat]
        return seat

    @move
    def toss(self, play: Play, upward: str, downward: str, grows: str) -> None:
        if upward == downward:
            raise Refused("Name two different traits.")
        seat = self.next_actor()
        name, traits, roll = self.names[seat], self.souls[seat].traits, play.chance.roll(20)
        sway = max(-GREATEST_SWAY, min(GREATEST_SWAY, traits[upward] - traits[downward]))
        sweet = roll + sway >= SWEET_FRUIT
        play.show(
            f"{name}: {upward} {traits[upward]:+} sways up, {downward} {traits[downward]:+} sways down",
            pieces.dice([roll], 20),
            f"{roll} swayed by {sway:+} is {roll + sway}: {'sweet fruit' if sweet else 'tangled weeds'}",
            good=sweet,
        )
        if sweet:
            self.bear_fruit(play, seat, grows == "yes")
        else:
            mishap = f"{name} fails. Begin with the mishap, which leaves {name} unhurt."
            facts = f"{mishap} End with this: {self.human.trouble}"
            play.cue(facts, f"It goes awry for {name}, and the trouble remains.", outcome="failure")

    @move
    def allow(self, play: Play, grows: str) -> None:
        self.bear_fruit(play, self.next_actor(), grows == "yes")

    def bear_fruit(self, play: Play, seat: Seat, grows: bool) -> None:
        name, soul = self.names[seat], self.souls[seat]
        if not grows:
            play.cue(f"{name} succeeds. Tell what can now be seen.", f"It goes as {name} hoped.", outcome="success")
            return
        fate = "The human is swallowed whole, quietly" if soul.consumes else "The human is made happy"
        self.consumed += soul.consumes
        self.delighted += not soul.consumes
        soul.grow()
        facts = f"{name} swells to the size of {soul.size}, because the deed works. {fate}. Tell the growing first."
        play.cue(facts, f"{fate}.", outcome="success")
        play.note(f"{name} grows to the size of {soul.size}.")
        if soul.growths == GENTLE_GROWTHS:
            play.scene("The seventh growth")
            play.fact(f"Delight no longer feeds {name}, who now hungers to consume humans.")
        self.wander(play)
        play.note(f"{'Far below' if soul.consumes else 'A little further on'}: {self.human.trouble}")
        if soul.consumes:
            facts = f"{self.human.trouble} Softly and ominously, tell how small and sweet-smelling this human is."
            play.cue(facts, "They look so small, and smell so sweet.", topic="the world from above", sentences=2)

    def lie_down(self, play: Play) -> None:
        self.resting, self.deeds = True, {}
        play.scene("Dusk")

    def sleep(self, play: Play) -> None:
        village = "dark and very quiet, with doors left open" if self.consumed else "warm, with every window lit"
        play.cue(
            f"The souls sleep. Close the tale with the mossy stone at night, and the village beyond it: {village}.",
            f"Night falls on the stone. The village is {village}.",
        )
        self.end(play, "fed" if self.consumed else "gentle")

    def admit(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} uncurls from the moss.")

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.met and not self.resting:
            tally = {"Made happy": self.delighted, "Consumed": self.consumed}
            yield Sheet("The humans", {"Here": self.human.trouble} | {what: n for what, n in tally.items() if n})
        for whose in sorted(self.souls, key=lambda whose: whose != seat):
            soul, name = self.souls[whose], self.names[whose]
            traits = {trait.title(): f"{step:+}" for trait, step in soul.traits.items()}
            yield Sheet(name, {"Size": f"{soul.height}, like {soul.size}"} | traits)
            yield Track(f"{name}'s growths", soul.growths, max(GENTLE_GROWTHS, soul.growths))
