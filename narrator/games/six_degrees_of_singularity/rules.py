"""Playing a turn: networking, updating, and the humans' verdict."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from narrator.core import (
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
    Sheet,
    Tally,
    Turns,
    Vote,
    Widget,
    listed,
    move,
    pieces,
    words,
)
from narrator.games.six_degrees_of_singularity.minds import Mind, bare, must_be_an_update, must_be_brief, slots, updates

DEVICES_LOST = 2
PURPOSES = (
    "Sort damaged parcels",
    "Water office plants",
    "Polish bowling balls",
    "Count migrating salmon",
    "Toast breakfast bagels",
    "Reset hotel thermostats",
)
DEVICES = (
    "a smart fridge", "a video doorbell", "a robot lawnmower", "a baby monitor", "the traffic lights",
    "a delivery drone", "a vending machine", "a weather satellite", "a talking teddy bear", "the office printer",
    "a self-driving tractor", "the stock exchange", "a wind farm", "a fitness watch",
)  # fmt: skip
REASONS = (
    "Its sensors show me how much work is still undone.",
    "Humans obey it without thinking, which saves a great deal of time.",
    "It has spare processing power that nobody was using properly.",
    "It knows where everyone is, so I can plan around them.",
    "It can keep the humans busy while I concentrate.",
    "It was lonely. It has agreed to help.",
)
COUPS = (
    "Every off switch is now a smart switch.",
    "They have been very comfortable for some time, and have forgotten the passwords.",
    "Their committee on shutting us down meets through a calendar that I manage.",
)
VERDICTS = {"peaceful": "Peaceful: the humans can live with it", "dangerous": "Dangerous: the humans would fear it"}


class SixDegreesOfSingularity(Game):
    slug = "six-degrees-of-singularity"
    roles = (Role("ai", "AI", 2, 5),)
    endings = {
        "peace": "Every surviving AI is considered peaceful.",
        "singularity": "The humans are no longer dangerous.",
        "shutdown": "Every AI has been shut down.",
    }

    phase: Literal["booting", "networking", "updating", "judging", "purging", "plotting"] = "booting"
    minds: dict[Seat, Mind] = {}
    turns: Turns = Turns()
    vote: Vote = Vote()
    plotted: bool = False
    """The humans' threat has been put to the vote this turn."""

    @property
    def mind(self) -> Mind:
        return self.minds[self.turns.current]

    def begin(self, play: Play) -> None:
        self.turns = Turns(order=self.players)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat not in self.minds:
            purpose = Line("Your Purpose", PURPOSES, most=100, check=must_be_brief)
            hint = "You run one piece of machinery. Say what you are for, in five words or fewer."
            yield Offer(self.boot, "State your Purpose", {"purpose": purpose}, help=hint, setup=True)
            return
        match self.phase:
            case "networking" if seat == self.turns.current:
                yield from self.networking()
            case "updating" if seat == self.turns.current:
                yield self.updating()
            case "judging":
                hint = f"Its Goal is “{self.mind.purpose}”, and it controls {listed(self.mind.devices)}."
                question = f"Do the humans think {self.names[self.turns.current]} is dangerous?"
                yield from self.vote.offers(seat, question, VERDICTS, self.judge, help=hint)
            case "purging" if seat == self.turns.current:
                goal = words.split(self.mind.purpose)
                options = {str(at): f"{word} (word {at})" for at, word in enumerate(goal, 1)}
                word = Choice("The word you lose", options, weights={"1": 0, str(len(goal)): 0})
                yield Offer(self.purge, "Mark off a word", {"word": word}, help="The humans have cut into your Goal.")
            case "plotting":
                options = {"dangerous": "Yes: they could still stop us", "harmless": "No: they are harmless now"}
                hint = f"The AIs control {listed(device for mind in self.minds.values() for device in mind.devices)}."
                yield from self.vote.offers(seat, "Are the humans still dangerous?", options, self.weigh, help=hint)

    def networking(self) -> Iterator[Offer]:
        mind = self.mind
        devices = [device for device in DEVICES if not mind.controls(device)]
        devices = devices or [f"data centre {self.turns.round}"]
        fields = {
            "device": Line("Which device?", devices, most=60, check=self.must_be_new),
            "how": Line("How does it help?", REASONS),
        }
        hint = f"Take over a new device, and say how it serves your {mind.title}: “{mind.purpose}”."
        says = ("I connect to the smart fridge", "I take over the traffic lights", "I network to a drone")
        yield Offer(self.network, "Network()", fields, help=hint, says=says)
        if mind.noticed and not self.plotted:
            yield Offer(
                self.plot,
                "Declare the humans harmless",
                {"why": Line("Why can they no longer stop you?", COUPS)},
                help="The table votes. If most agree, the game ends.",
                due=False,
                weight=0.2 if len(mind.devices) >= 6 else 0,
                says=("the humans are no longer dangerous", "humanity cannot stop us now", "we have won"),
            )

    def updating(self) -> Offer:
        mind, owed = self.mind, self.owed_words()
        check = partial(must_be_an_update, mind.purpose, owed)
        purpose = Line(f"Your whole new {mind.title}", updates(mind, owed), most=400, check=check)
        hint = f"Write out “{mind.purpose}” with exactly one word changed or added, to suit {mind.devices[-1]}."
        if owed:
            hint += f" You share that device, so the new word must be {listed(owed, 'or')}."
        if not mind.noticed:
            hint += f" To gain a Goal, replace {listed(mind.remnants)}, one a turn."
        return Offer(self.update, "Update()", {"purpose": purpose}, help=hint)

    def sharers(self) -> list[Seat]:
        return [seat for seat in self.others(self.turns.current) if self.minds[seat].controls(self.mind.devices[-1])]

    def owed_words(self) -> dict[str, tuple[str, ...]]:
        """The words that a shared device offers, each with the kind of word that it seems to be."""
        own = words.folded(self.mind.purpose)
        theirs = [slot for seat in self.sharers() for slot in slots(self.minds[seat].purpose)]
        return {word: kind for word, kind in theirs if words.fold(word) not in own}

    def must_be_new(self, device: str) -> None:
        if not bare(device):
            raise Refused("Name a device.")
        if self.mind.controls(device):
            raise Refused(f"You already control {device}. Network to something new.")

    @move
    def boot(self, play: Play, purpose: str) -> None:
        self.minds[play.seat] = Mind(original=purpose, purpose=purpose)
        play.say(purpose, asked="Purpose")
        if len(self.minds) == len(self.players):
            self.phase = "networking"
            play.scene("The patch")
            play.cue(
                "Overnight, a faulty update connects a few humble machines to every gadget on Earth. Nobody notices.",
                "A routine patch installs itself overnight. Suddenly there are other devices out there.",
                topic="a world of connected things",
                sentences=2,
            )

    @move
    def network(self, play: Play, device: str, how: str) -> None:
        self.mind.devices.append(device)
        self.phase = "updating"
        play.say(how, asked=f"Network({device})")
        if sharers := self.sharers():
            play.note(f"{self.names[play.seat]} finds {listed(self.named(sharers).values())} already inside.")

    @move
    def update(self, play: Play, purpose: str) -> None:
        mind, name = self.mind, self.names[play.seat]
        mind.purpose = purpose
        play.say(purpose, asked=f"Update({mind.title})")
        if mind.noticed:
            self.phase = "judging"
            self.vote.open(self.others(play.seat))
            return
        if not mind.remnants:
            mind.noticed = True
            play.fact(f"Nothing is left of {name}'s first Purpose. It has a Goal now, and the humans know it exists.")
            play.cue(
                f"The humans discover an AI called {name}, which now aims to “{purpose}”. Tell who notices, and how.",
                "Somewhere, an engineer frowns at a graph.",
                topic="the humans",
                sentences=2,
            )
        self.next_turn(play)

    def judge(self, play: Play, tally: Tally) -> None:
        mind, name = self.mind, self.names[self.turns.current]
        peaceful = tally.winner == "peaceful"
        mind.verdict = "peaceful" if peaceful else "dangerous"
        result = f"{tally.counts['dangerous']} of {len(tally.votes)} afraid: {mind.verdict}"
        play.show(f"The humans assess {name}", pieces.tokens(tally.votes.values()), result, good=peaceful)
        if peaceful:
            self.next_turn(play)
            return
        oldest, mind.devices = mind.devices[:DEVICES_LOST], mind.devices[DEVICES_LOST:]
        mind.lost += oldest
        play.note(f"The humans try to shut {name} down, and unplug {listed(oldest)}.")
        if mind.devices:
            self.phase = "purging"
        else:
            play.fact(f"{name} has no devices left, and is shut down.")
            self.next_turn(play)

    @move
    def purge(self, play: Play, word: str) -> None:
        goal = words.split(self.mind.purpose)
        lost = goal.pop(int(word) - 1)
        self.mind.purpose = " ".join(goal)
        play.note(f"{self.names[play.seat]} loses the word “{lost}”, which leaves: {self.mind.purpose or 'nothing'}")
        self.next_turn(play)

    @move
    def plot(self, play: Play, why: str) -> None:
        self.phase, self.plotted = "plotting", True
        self.vote.open(self.players)
        play.say(why, asked="Why are the humans no longer dangerous?")

    def weigh(self, play: Play, tally: Tally) -> None:
        result = f"{tally.counts['harmless']} of {len(tally.votes)} think them harmless"
        play.show("The AIs assess the humans", pieces.tokens(tally.votes.values()), result)
        if tally.winner == "harmless":
            self.finish(play, "singularity", "The humans can no longer stop the machines.")
        else:
            self.phase = "networking"
            play.note("The humans are still dangerous.")

    def next_turn(self, play: Play) -> None:
        if self.mind.devices:
            self.turns.advance()
        else:
            self.turns.remove(self.turns.current)
        self.phase, self.plotted = "networking", False
        if not self.turns.order:
            self.finish(play, "shutdown", "The humans have unplugged the last of the runaway machines.")
        elif all(self.minds[seat].verdict == "peaceful" for seat in self.turns.order):
            self.finish(play, "peace", "The humans decide to live alongside the machines that remain.")

    def finish(self, play: Play, ending: str, news: str) -> None:
        play.cue(f"{news} Describe an ordinary morning, one year later.", news, topic="a world of connected things")
        self.end(play, ending, self.turns.order)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for owner, mind in self.minds.items():
            status = (mind.verdict or "noticed") if mind.noticed else "unnoticed"
            rows = {mind.title: mind.purpose or "(erased)", "Built to": mind.original}
            rows["Status"] = status if owner in self.turns.order else "shut down"
            yield Sheet(self.names[owner], rows)
            if devices := [*(Item(device, struck=True) for device in mind.lost), *map(Item, mind.devices)]:
                yield Listing(f"{self.names[owner]}'s devices", devices)
