"""Playing a heist: problems, plans, outcomes, bids and the split."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import (
    Agreement,
    Answers,
    Choice,
    Game,
    Item,
    Line,
    Listing,
    Number,
    Offer,
    Play,
    Role,
    Sealed,
    Seat,
    Sheet,
    Widget,
    each,
    leaders,
    listed,
    move,
    pieces,
)
from narrator.games.no_honor_among_thieves.crew import (
    COMPLICATION,
    OUTCOMES,
    PLANS,
    PROBLEM,
    TARGETS,
    THIEF,
    Bid,
    Proposal,
    Rank,
    Thief,
)

SHARES: dict[Rank, int] = {"Newbie": 2, "Pro": 3, "Ringleader": 4}
FIRST_TARGET, FIRST_SHARE = "a convenience store", 200
LARGEST_SHARE = 1_000_000
NO_HARM = "nobody"


class NoHonorAmongThieves(Game):
    slug = "no-honor-among-thieves"
    roles = (Role("thief", "Thief", 2, 6),)
    endings = {"retired": "The crew splits up, and the richest thief has the last laugh."}

    phase: Literal["casing", "ordering", "complicating", "planning", "declaring", "bidding", "splitting"] = "casing"
    thieves: dict[Seat, Thief] = {}
    heists: int = 0
    """How many are over."""
    target: str = FIRST_TARGET
    share: int = FIRST_SHARE
    answers: Answers = Answers()
    problems: list[str] = []
    solved: int = 0
    plan: str = ""
    agreed: list[Seat] = []
    """Who accepts the order of the problems, or the plan."""
    proposals: dict[Seat, Proposal] = {}
    """Those still in the running."""
    bids: Sealed[Bid] = Sealed[Bid]()
    tied: bool = False
    retirement: Agreement = Agreement()

    @property
    def standing(self) -> list[Seat]:
        return [seat for seat, thief in self.thieves.items() if thief.condition == "standing"]

    @property
    def problem(self) -> str:
        return self.problems[self.solved]

    def begin(self, play: Play) -> None:
        self.thieves = {seat: Thief() for seat in self.players}
        self.case_the_joint(play, FIRST_TARGET, FIRST_SHARE)

    def offers(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "casing":
                questions = each(self.players, THIEF, PROBLEM)
                yield from self.answers.offers(
                    seat, questions, self.list_problems, together=True, setup=not self.heists
                )
            case "ordering" if seat not in self.agreed:
                order = " Then: ".join(self.problems)
                yield Offer(self.accept_order, "Take them in this order", help=order, weight=1, setup=not self.heists)
                later = Choice("Problem", {str(at): problem for at, problem in enumerate(self.problems) if at})
                yield Offer(self.reorder, "Move one to the front", {"at": later}, weight=0)
            case "complicating":
                yield from self.answers.offers(seat, each(self.fallen(), COMPLICATION), self.start_planning)
            case "planning" if seat in self.standing and seat not in self.agreed:
                yield from self.planning(seat)
            case "declaring" if seat not in self.proposals:
                yield self.declaring(seat)
            case "bidding" if self.bids.awaits(seat):
                yield self.bidding(seat)
            case "splitting" if self.thieves[seat].rank == "Ringleader":
                job = {
                    "target": Line("The target", TARGETS, most=100),
                    "share": Number("A share, in dollars", 1, LARGEST_SHARE, likely=self.likely_shares()),
                }
                yield Offer(self.case_the_joint, "Choose the next heist", job, weight=1)
        if self.heists and self.phase in ("splitting", "casing"):
            says = ("let's stop here", "time to retire", "end the game")
            weight = 1 if self.heists >= 2 else 0
            crew = self.named(self.players)
            yield from self.retirement.offers(seat, crew, "Retire for good", self.retire, weight=weight, says=says)
        # A sealed bid has to be paid, so its cash cannot be given away.
        if self.thieves[seat].cash and (self.phase in ("planning", "declaring") or self.bids.awaits(seat)):
            yield self.bribing(seat)

    def fallen(self) -> list[Seat]:
        return [seat for seat in self.players if seat not in self.standing]

    def likely_shares(self) -> list[int]:
        return [min(self.share * times, LARGEST_SHARE) for times in (2, 5)]

    def planning(self, seat: Seat) -> Iterator[Offer]:
        plan = {"plan": Line("The plan", PLANS, most=300)}
        hint = f"{self.problem} Say how the crew will deal with it."
        if self.plan:
            yield Offer(self.accept_plan, "Go with the plan", help=self.plan, weight=1, says=("yes", "agreed", "fine"))
            yield Offer(self.suggest_plan, "Suggest another", plan, help=hint, weight=0, says=PLANS)
        else:
            its_turn = seat == self.standing[self.solved % len(self.standing)]
            yield Offer(self.suggest_plan, "Suggest a plan", plan, help=hint, due=its_turn, says=PLANS)

    def declaring(self, seat: Seat) -> Offer:
        harms, weights = {NO_HARM: "Nobody is hurt"}, {NO_HARM: float(len(self.players))}
        for victim, thief in self.thieves.items():
            for harm, label, weight in (("incapacitated", "is incapacitated", 0.7), ("dead", "is killed", 0.3)):
                if thief.condition not in (harm, "dead"):
                    harms[f"{harm} {victim}"] = f"{self.names[victim]} {label}"
                    weights[f"{harm} {victim}"] = 0 if victim in (seat, self.thieves[seat].bribed_by) else weight
        fields = {
            "outcome": Line("What happens", OUTCOMES, most=200),
            "harm": Choice("Who pays for it", harms, weights=weights),
        }
        hint = f"{self.problem} The plan: {self.plan} Say one way that it could turn out."
        return Offer(self.declare, "Declare an outcome", fields, help=hint)

    def bidding(self, seat: Seat) -> Offer:
        thief = self.thieves[seat]
        weights = {
            whose: 0 if proposal.victim == seat else 6 if whose == thief.bribed_by else 3 if whose == seat else 1
            for whose, proposal in self.proposals.items()
        }
        threatened = any(proposal.victim == seat for proposal in self.proposals.values())
        percentages = (30, 45, 60) if threatened else (0, 5, 10, 20)
        fields = {
            "outcome": Choice("The outcome", {whose: self.told(whose) for whose in self.proposals}, weights=weights),
            "amount": Number(
                "Your bid, in dollars", 0, thief.cash, likely=[thief.cash * p // 100 for p in percentages]
            ),
        }
        hint = "Bids for the same outcome add up. You pay yours, win or lose."
        return Offer(self.bid, "Bid again" if self.tied else "Bid", fields, help=hint, sealed=True)

    def bribing(self, seat: Seat) -> Offer:
        cash = self.thieves[seat].cash
        fields = {
            "to": Choice("To", self.named(self.others(seat)), weights={}),
            "amount": Number("Dollars", 1, cash, likely=[max(1, cash // 10)]),
        }
        says = ("I offer a bribe", "I slip her fifty dollars", "I pay him off", "here's some cash if you back me")
        return Offer(self.bribe, "Bribe", fields, help="Hand over cash. It binds nobody.", due=False, says=says)

    def told(self, whose: Seat) -> str:
        proposal = self.proposals[whose]
        harm = f" ({self.names[proposal.victim]} is {proposal.harm})" if proposal.victim else ""
        return f"{self.names[whose]}'s outcome: {proposal.text}{harm}"

    @move
    def case_the_joint(self, play: Play, target: str, share: int) -> None:
        self.phase, self.target, self.share, self.problems, self.solved = "casing", target, share, [], 0
        self.answers.forget(PROBLEM.key)
        for seat, thief in self.thieves.items():
            if thief.condition == "dead":
                self.answers.of(seat).pop(THIEF.key)
                play.note(f"A new recruit takes over the name of {self.names[seat]}.")
            thief.condition, thief.cash = "standing", SHARES[thief.rank] * share
        play.scene(f"Heist {self.heists + 1}: {target}")
        play.note(f"A share is worth ${share:,}.")
        facts = f"A crew of thieves is about to rob {target}. Describe the place as seen from the getaway car."
        play.cue(facts, f"The engine idles outside {target}.", topic="the life of a small-time crook", sentences=2)

    def list_problems(self, play: Play) -> None:
        self.phase, self.agreed, self.retirement = "ordering", [], Agreement()
        self.problems = [self.answers.of(seat)[PROBLEM.key] for seat in self.players]

    @move
    def reorder(self, play: Play, at: str) -> None:
        self.problems.insert(0, self.problems.pop(int(at)))
        self.agreed = [play.seat]
        play.note(f"{self.names[play.seat]} wants to start with this: {self.problems[0]}")

    @move
    def accept_order(self, play: Play) -> None:
        self.agreed.append(play.seat)
        if len(self.agreed) == len(self.players):
            self.face_problem(play)

    def face_problem(self, play: Play) -> None:
        self.phase, self.plan, self.agreed = "complicating" if self.fallen() else "planning", "", []
        self.answers.forget(COMPLICATION.key)
        play.scene(f"Problem {self.solved + 1} of {len(self.problems)}")
        play.note(self.problem)

    def start_planning(self, play: Play) -> None:
        self.phase = "planning"

    @move
    def suggest_plan(self, play: Play, plan: str) -> None:
        self.plan, self.agreed = plan, []
        play.say(plan, asked="The plan")
        self.accept_plan(play)

    @move
    def accept_plan(self, play: Play) -> None:
        self.agreed.append(play.seat)
        if len(self.agreed) == len(self.standing):
            self.phase = "declaring"

    @move
    def declare(self, play: Play, outcome: str, harm: str) -> None:
        condition, _, victim = harm.partition(" ")
        injury = {"harm": condition, "victim": victim} if victim else {}
        self.proposals[play.seat] = Proposal.model_validate({"text": outcome} | injury)
        play.say(outcome + (f" ({self.names[victim]} is {condition})" if victim else ""), asked="It could go like this")
        if len(self.proposals) == len(self.players):
            self.phase = "bidding"
            self.bids.open(self.players)

    @move
    def bribe(self, play: Play, to: Seat, amount: int) -> None:
        self.thieves[play.seat].cash -= amount
        self.thieves[to].cash += amount
        self.thieves[to].bribed_by = play.seat
        play.note(f"{self.names[play.seat]} slips {self.names[to]} ${amount:,}.")

    @move
    def bid(self, play: Play, outcome: Seat, amount: int) -> None:
        if not (bids := self.bids.seal(play.seat, Bid(outcome=outcome, amount=amount))):
            return
        for seat, bid in bids.items():
            self.thieves[seat].cash -= bid.amount
            self.proposals[bid.outcome].backing += bid.amount
        ahead = leaders({whose: proposal.backing for whose, proposal in self.proposals.items()})
        best = self.proposals[ahead[0]].backing
        whose = listed(f"{self.names[seat]}'s" for seat in ahead)
        shown = [f"{self.names[s]}: ${bid.amount:,} on {self.names[bid.outcome]}'s" for s, bid in bids.items()]
        play.show("The bids", pieces.tokens(shown), f"{whose} {'tie' if ahead[1:] else 'outcome wins'} at ${best:,}")
        if len(ahead) == 1:
            self.take_effect(play, ahead[0])
        elif self.tied and not any(bid.amount for bid in bids.values()):
            self.take_effect(play, self.by_luck(play, ahead))
        else:
            self.tied, self.proposals = True, {seat: self.proposals[seat] for seat in ahead}
            self.bids.open(self.players)

    def by_luck(self, play: Play, tied: list[Seat]) -> Seat:
        if len(tied) == 2:
            heads = play.chance.toss()
            lucky, shown = tied[0 if heads else 1], pieces.coins([heads])
        else:
            lucky = play.chance.pick(tied)
            shown = pieces.tokens([self.names[lucky]])
        play.show("Luck breaks the tie", shown, f"It goes {self.names[lucky]}'s way")
        return lucky

    def take_effect(self, play: Play, whose: Seat) -> None:
        won = self.proposals[whose]
        harm = f"{self.names[won.victim]} is {won.harm}." if won.victim else "Nobody is hurt."
        if won.victim:
            self.thieves[won.victim].condition = won.harm
        play.cue(f"{harm} Tell this moment of the heist, drily: {won.text}", won.text, sentences=2)
        if won.victim:
            play.note(harm)
        self.proposals, self.tied, self.solved = {}, False, self.solved + 1
        for thief in self.thieves.values():
            thief.bribed_by = None
        if not self.standing:
            self.bungle(play)
        elif self.solved == len(self.problems):
            self.get_away(play)
        else:
            self.face_problem(play)

    def bungle(self, play: Play) -> None:
        play.fact(f"Nobody is left standing. The raid on {self.target} has failed, and a new crew starts from nothing.")
        self.heists += 1
        self.thieves = {seat: Thief() for seat in self.players}
        self.answers.forget(THIEF.key)
        self.case_the_joint(play, FIRST_TARGET, FIRST_SHARE)

    def get_away(self, play: Play) -> None:
        self.phase, self.heists = "splitting", self.heists + 1
        play.scene("The getaway")
        left_over = {seat: thief.cash for seat, thief in self.thieves.items() if thief.condition != "dead"}
        for seat, thief in self.thieves.items():
            survived = Thief(rank="Pro", stash=thief.stash + thief.cash)
            self.thieves[seat] = survived if seat in left_over else Thief(condition="dead")
        richest = leaders(left_over)
        ringleader = self.by_luck(play, richest) if richest[1:] else richest[0]
        self.thieves[ringleader].rank = "Ringleader"
        play.fact(f"The crew has robbed {self.target}. {self.names[ringleader]} kept the most, and is Ringleader.")

    def retire(self, play: Play) -> None:
        richest = leaders({seat: thief.stash for seat, thief in self.thieves.items() if thief.stash})
        told = f"{listed(self.names[seat] for seat in richest) or 'Nobody'} walked away rich."
        play.cue(f"The crew has split up for good. {told} Close with a wry last image.", told, sentences=2)
        self.end(play, "retired", richest)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.problems:
            items = [
                Item(problem, struck=at < self.solved, current=at == self.solved)
                for at, problem in enumerate(self.problems)
            ]
            yield Listing(f"Robbing {self.target}", items)
        if self.proposals:
            yield Listing("Possible outcomes", [Item(self.told(whose)) for whose in self.proposals])
        for whose in sorted(self.thieves, key=lambda whose: whose != seat):
            thief = self.thieves[whose]
            rows = {
                "Thief": self.answers.of(whose).get(THIEF.key, ""),
                "Rank": thief.rank if thief.condition == "standing" else f"{thief.rank}, {thief.condition}",
                "Cash": "" if self.phase == "splitting" else f"${thief.cash:,}",
                "Stash": f"${thief.stash:,}" if thief.stash else "",
            }
            yield Sheet(self.names[whose], {label: text for label, text in rows.items() if text})
