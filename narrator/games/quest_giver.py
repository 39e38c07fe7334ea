"""Quest Giver, by Paul Woolley: job interviews for heroes that somebody else made up."""

from collections.abc import Iterator
from itertools import permutations
from typing import Literal

from narrator.core import (
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Offer,
    Play,
    Role,
    Sealed,
    Seat,
    Secret,
    Sheet,
    Tally,
    Turns,
    Vote,
    Widget,
    counted,
    leaders,
    listed,
    move,
    pieces,
)

LOWEST_SUCCESS = 5

APPLICANTS = (
    "A vampire health inspector", "Three raccoons in a suit of armour", "A disgraced Olympic fencing referee",
    "The ghost of a lighthouse keeper", "A sentient vending machine with a grudge", "A Viking on a gap year",
    "A hard-boiled detective, aged nine", "A retired sea monster", "A wizard who knows one spell, for soup",
    "A cowboy from the year 3000", "A Victorian lady balloonist", "The last surviving court jester",
    "A pirate with a law degree", "A mime raised by wolves", "An Egyptian god between jobs",
    "A substitute geography teacher", "A spy who is famous everywhere", "A very ambitious houseplant",
)  # fmt: skip
QUESTS = (
    "Return the Moon before anyone notices that I borrowed it.",
    "Get my deposit back from a lich.",
    "Escort a volcano to its new address.",
    "Win the village marrow contest by any means.",
    "Break into heaven and fetch my umbrella.",
    "Cater a wedding between two warring planets.",
    "Persuade the tide to come in on Thursday instead.",
)
BOASTS = (
    "I have done this twice before, and one of those times was on purpose.",
    "I work for biscuits, and I bring my own rope.",
    "Nobody ever suspects me. Look at me. Would you?",
    "My references are all dead, which shows how dangerous my work is.",
    "I do not know the meaning of fear, or of several other words.",
    "Hire the others if you like. I charge double for rescues.",
)
QUESTIONS = ("What is your greatest weakness?", "Why did you leave your last quest?", "How are you with bees?")
REPLIES = ("I am legally advised not to say.", "Funny story. There was a fire.", "Ask my horse. He saw everything.")
PROBLEMS = (
    "The only bridge is on strike.",
    "Your arch-enemy has turned up, and wants to help.",
    "The map was drawn by someone who hates you.",
    "There is a form to fill in, and the office shut in 1842.",
    "Geese. Hundreds of them.",
    "You have been elected king of something, and cannot leave.",
)
SOLUTIONS = (
    "I put on a false moustache and declare myself the inspector.",
    "I challenge the problem to a dance, and cheat.",
    "I dig. It has never failed me yet.",
    "I cry until someone more competent takes pity.",
    "I sell tickets, and hire help with the takings.",
)


class QuestGiver(Game):
    slug = "quest-giver"
    roles = (Role("player", "Player", 3, 6),)
    endings = {"filled": "Everyone has been the Employer, and every vacancy is filled."}

    phase: Literal["writing", "pitching", "interviewing", "hired", "problem", "solving", "approving"] = "writing"
    employers: Turns = Turns()
    points: dict[Seat, int] = {}
    writing: Sealed[str] = Sealed[str]()
    characters: dict[Seat, str] = {}
    writers: dict[Seat, Seat] = {}
    """Who wrote each Adventurer's character."""
    announced: list[Seat] = []
    quest: str = ""
    queue: list[Seat] = []
    """Who has yet to speak in the interview, or to pose a problem on the quest."""
    hero: Seat = ""
    problem: str = ""
    approval: Vote = Vote()

    def begin(self, play: Play) -> None:
        self.employers, self.points = Turns(order=self.players), dict.fromkeys(self.players, 0)
        play.cue(
            "A hiring hall opens for heroes of every age and genre. Describe the absurd queue outside.",
            "The hiring hall opens. The queue goes round the block, and through several centuries.",
            topic="the hiring hall",
            sentences=2,
        )
        self.advertise(play)

    @property
    def employer(self) -> Seat:
        return self.employers.current

    @property
    def adventurers(self) -> list[Seat]:
        return self.others(self.employer)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        next_up = self.queue[:1] == [seat]
        match self.phase:
            case "writing" if self.writing.awaits(seat):
                # No two seats share an example, so a round never has twins.
                examples = APPLICANTS[self.adventurers.index(seat) :: len(self.adventurers)]
                character = {"character": Line("The character", examples, most=120)}
                hint = "A few words, from any genre. Someone else will have to play them."
                yield Offer(
                    self.write, "Invent an applicant", character, help=hint, sealed=True, setup=not self.employers.at
                )
            case "pitching" if seat == self.employer:
                hint = "You are the Employer. Say what you need done."
                yield Offer(self.pitch, "Announce the quest", {"quest": Line("The quest", QUESTS)}, help=hint)
            case "interviewing" if next_up:
                first = seat not in self.announced
                words = {"words": Line("What you say", BOASTS if first else REPLIES)}
                hint = f"You are: {self.characters[seat]}. Win this job: {self.quest}"
                yield Offer(self.apply, "Make your case" if first else "Answer the Employer", words, help=hint)
            case "interviewing" if seat == self.employer and not self.queue:
                candidates = {each: f"{self.names[each]}: {self.characters[each]}" for each in self.adventurers}
                hiring = (
                    "you're hired",
                    "I hire the first one",
                    "the job is yours",
                    "I pick her",
                    "I am going with that one",
                    "I'll take the second applicant",
                )
                yield Offer(self.hire, "Hire someone", {"hero": Choice("Who", candidates)}, weight=5, says=hiring)
                question = {"question": Line("Your question", QUESTIONS)}
                yield Offer(self.question, "Question the applicants", question, weight=1, says=QUESTIONS)
            case "hired" if seat == self.employer:
                going = ("off you go", "let's play the quest", "begin the quest")
                yield Offer(self.embark, "Play the quest", help="Each problem beaten scores for you both.", says=going)
                yield Offer(
                    self.skip_quest, "Skip the quest", weight=0, says=("skip it", "next round", "no quest this time")
                )
            case "problem" if next_up:
                hint = f"What gets in {self.names[self.hero]}'s way? The quest: {self.quest}"
                yield Offer(self.pose, "Pose a problem", {"problem": Line("The problem", PROBLEMS)}, help=hint)
            case "solving" if seat == self.hero:
                hint = f"You are: {self.characters[seat]}. Everyone who likes your answer lends you a die."
                yield Offer(self.solve, "Solve the problem", {"solution": Line("What you do", SOLUTIONS)}, help=hint)
            case "approving":
                weights = {"yes": 9 if seat == self.employer else 1.5}
                yield from self.approval.offers(
                    seat,
                    "Do you like that solution?",
                    ("yes", "no"),
                    then=self.roll,
                    weights=weights,
                    help="A yes lends a die.",
                )

    def advertise(self, play: Play) -> None:
        self.phase, self.quest, self.hero = "writing", "", ""
        self.characters, self.writers, self.announced = {}, {}, []
        self.writing.open(self.adventurers)
        play.scene(f"{self.names[self.employer]} is hiring")

    @move
    def write(self, play: Play, character: str) -> None:
        if not (written := self.writing.seal(play.seat, character)):
            return
        deals = [deal for deal in permutations(written) if all(map(str.__ne__, deal, written))]
        self.writers = dict(zip(written, play.chance.pick(deals, "deal"), strict=True))
        for adventurer, writer in self.writers.items():
            self.characters[adventurer] = written[writer]
            play.note(f"You are dealt: {written[writer]}", to=(adventurer,))
        self.phase = "pitching"

    @move
    def pitch(self, play: Play, quest: str) -> None:
        self.phase, self.quest, self.queue = "interviewing", quest, self.adventurers
        play.say(quest, asked="The quest")

    @move
    def apply(self, play: Play, words: str) -> None:
        if play.seat not in self.announced:
            self.announced.append(play.seat)
            play.note(f"{self.names[play.seat]} steps forward: {self.characters[play.seat]}")
        play.say(words)
        self.queue.pop(0)

    @move
    def question(self, play: Play, question: str) -> None:
        play.say(question)
        self.queue = self.adventurers

    @move
    def hire(self, play: Play, hero: Seat) -> None:
        self.phase, self.hero = "hired", hero
        self.points[hero] += 1
        play.note(f"{self.names[hero]} is hired, and scores a point.")

    @move
    def embark(self, play: Play) -> None:
        self.phase = "problem"
        self.queue = [seat for seat in (*self.adventurers, self.employer) if seat != self.hero]
        play.note(f"{self.names[self.hero]} sets out.")

    @move
    def skip_quest(self, play: Play) -> None:
        self.next_round(play)

    @move
    def pose(self, play: Play, problem: str) -> None:
        self.phase, self.problem = "solving", problem
        play.say(problem, asked="A problem")
        self.queue.pop(0)

    @move
    def solve(self, play: Play, solution: str) -> None:
        self.phase = "approving"
        play.say(solution)
        self.approval.open(self.others(self.hero))

    def roll(self, play: Play, tally: Tally) -> None:
        fans = [self.names[seat] for seat, vote in tally.votes.items() if vote == "yes"]
        rolls = play.chance.dice(1 + len(fans))
        beaten = max(rolls) >= LOWEST_SUCCESS
        lent = f"One die, and {len(fans)} from {listed(fans)}" if fans else "One die, and none lent"
        play.show(
            lent,
            pieces.dice(rolls),
            f"best {max(rolls)}, needing 5 or 6: {'success' if beaten else 'failure'}",
            good=beaten,
        )
        if beaten:
            self.points[self.hero] += 1
            self.points[self.employer] += 1
            play.note(f"It works! {self.names[self.hero]} and {self.names[self.employer]} each score a point.")
        else:
            play.note(f"It does not work. {self.names[self.hero]} presses on regardless.")
        self.phase, self.problem = "problem", ""
        if not self.queue:
            self.next_round(play)

    def next_round(self, play: Play) -> None:
        if not self.employers.advance():
            self.advertise(play)
            return
        best = leaders(self.points)
        champions = listed(self.names[seat] for seat in best)
        play.cue(
            f"The hiring hall closes. Employee of the month: {champions}. Describe the underwhelming prize.",
            f"The hall closes. Employee of the month: {champions}, with {counted(self.points[best[0]], 'point')}.",
            sentences=2,
        )
        self.end(play, "filled", best)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if not self.ending:
            rows = {"Employer": self.names[self.employer], "Quest": self.quest, "Problem": self.problem}
            yield Sheet("The vacancy", {label: text for label, text in rows.items() if text})
        known = [each for each in self.characters if each in self.announced or each == seat]
        if known:
            yield Listing(
                "Applicants",
                [Item(self.names[each], self.characters[each], current=each == self.hero) for each in known],
            )
        yield Sheet("Points", {self.names[each]: points for each, points in self.points.items()})

    def secrets(self) -> Iterator[Secret]:
        for writer, character in self.writing.choices.items():
            yield Secret(character, [writer])
        for adventurer, character in self.characters.items():
            if adventurer not in self.announced:
                yield Secret(character, [adventurer, self.writers[adventurer]])
