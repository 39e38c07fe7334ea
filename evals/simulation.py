"""Many games of random legal play, with no model, and what they show of a game's shape."""

import re
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from math import inf
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import mean, median_low
from typing import Any, Literal, Self

from pydantic import BaseModel

from narrator.core import Game, Match, Offer, Seat
from narrator.core.autoplay import MOVE_CAP, Step, random_play, stand_ins
from narrator.errors import NarratorError
from narrator.evals.laws import sampled
from narrator.evals.rolls import Roll, RollCount
from narrator.library.blame import blame
from narrator.library.catalogue import Catalogue

Trouble = Literal["crashed", "stuck", "endless"]


@dataclass
class Run:
    """One random game, however it came out."""

    rules: type[Game]
    players: int
    seed: int
    start: Match | None = None
    steps: list[Step] = field(default_factory=list)
    attempt: tuple[Seat, Offer, dict[str, Any]] | None = None
    """A move that was begun and never finished."""
    crash: str = ""
    out_of_time: bool = False

    @classmethod
    def play(cls, rules: type[Game], players: int, seed: int, cap: int = MOVE_CAP, until: float = inf) -> Self:
        run = cls(rules, players, seed)
        try:
            with redirect_stdout(sys.stderr):  # A game under construction may print.
                run.start = Match.begin(rules, stand_ins(rules, players), seed)
                for step in random_play(run.start, Random(seed), cap, fill=run._fill):
                    run.steps.append(step)
                    run.attempt = None
                    if time.monotonic() > until:
                        run.out_of_time = True
                        break
        except (Exception, SystemExit) as error:
            run.crash = str(blame(error, Path(rules.slug)))
        return run

    @property
    def last(self) -> Match:
        assert self.start
        return self.steps[-1].after if self.steps else self.start

    @property
    def trouble(self) -> tuple[Trouble, str] | None:
        if self.crash:
            return "crashed", self.crash
        if self.last.over:
            return None
        if self.last.due or self.last.deadline is not None:
            return "endless", f"it was still going after {len(self.steps):,} moves"
        return "stuck", "the game is not over, yet no seat is due and no deadline is set"

    def _fill(self, offer: Offer, random: Random) -> dict[str, Any]:
        seat = next(seat for seat, offers in self.last.open_offers.items() if any(each is offer for each in offers))
        values: dict[str, Any] = {}
        self.attempt = seat, offer, values  # Noted first, since sampling can fail too.
        values.update(sampled(offer, random))
        return values


class Length(BaseModel):
    """Of finished games, in moves."""

    shortest: int
    median: int
    mean: float
    longest: int
    games: dict[int, int]
    """How many games had each length."""

    @classmethod
    def of(cls, lengths: list[int]) -> Self:
        return cls(
            shortest=min(lengths),
            median=median_low(lengths),
            mean=round(mean(lengths), 1),
            longest=max(lengths),
            games=dict(sorted(Counter(lengths).items())),
        )


class SeatRecord(BaseModel):
    """Over the finished games in which a seat was filled."""

    played: int = 0
    won: int = 0
    moves: int = 0


class Mishap(BaseModel):
    """One way of not finishing, and the shortest game that met it."""

    kind: Trouble
    problem: str
    games: int = 0
    players: int
    seed: int
    moves: int
    scenario: str | None = None
    """The file that it was saved in."""


class Simulation(BaseModel):
    slug: str
    played: int = 0
    finished: int = 0
    endings: dict[str, int] = {}
    seed: int
    players: list[int] = []
    length: Length | None = None
    narrator: Seat = ""
    seats: dict[Seat, SeatRecord] = {}
    moves: dict[str, int] = {}
    rolls: list[Roll] = []
    unreached_moves: list[str] = []
    unreached_endings: list[str] = []
    mishaps: list[Mishap] = []
    problem: str | None = None
    """Why the game could not be played at all."""


def simulate(
    rules: type[Game], games: int, seed: int = 0, players: int | None = None, cap: int = MOVE_CAP, seconds: float = inf
) -> Simulation:
    """Unless `players` is given, games take each size of table in turn. One that `seconds` cuts off is left out."""
    if players is not None:
        rules.seating(players)
    counts = rules.player_counts() if players is None else [players]
    seeds, until = Random(seed), time.monotonic() + seconds
    runs = (Run.play(rules, counts[each % len(counts)], seeds.randrange(10**9), cap, until) for each in range(games))
    return _sum_up(rules, seed, takewhile(lambda run: not run.out_of_time, runs))


def simulate_library(games_dir: Path | None, games: int, seed: int, players: int | None = None) -> Iterator[Simulation]:
    """Every game that can seat `players`, on all the processor's cores. A broken one is reported in its turn."""
    one = partial(_simulate_slug, games_dir, games, seed, players)
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from filter(None, pool.imap(one, Catalogue(games_dir).slugs))


def _simulate_slug(games_dir: Path | None, games: int, seed: int, players: int | None, slug: str) -> Simulation | None:
    try:
        rules = Catalogue(games_dir).rules(slug)
    except NarratorError as error:
        return Simulation(slug=slug, seed=seed, problem=str(error))
    return simulate(rules, games, seed, players) if players in (None, *rules.player_counts()) else None


def _sum_up(rules: type[Game], seed: int, runs: Iterable[Run]) -> Simulation:
    sizes: Counter[int] = Counter()
    endings: Counter[str] = Counter()
    moves: Counter[str] = Counter()
    lengths: list[int] = []
    seats = {seat: SeatRecord() for seat in rules.seating(rules.player_counts()[-1])}
    mishaps: dict[str, Mishap] = {}
    rolls = RollCount(rules)
    for run in runs:
        sizes[run.players] += 1
        moves.update(step.offer.move for step in run.steps if step.offer)
        if run.start:
            rolls.add("The opening", run.start)
        for step in run.steps:
            rolls.add(step.offer.move if step.offer else "The clock", step.after)
        if trouble := run.trouble:
            _note(mishaps, run, *trouble)
            continue
        game, movers = run.last.game, Counter(step.seat for step in run.steps)
        endings[str(game.ending)] += 1
        lengths.append(len(run.steps))
        for seat in game.names:
            seats[seat].played += 1
            seats[seat].won += seat in game.winners
            seats[seat].moves += movers[seat]
    return Simulation(
        slug=rules.slug,
        played=sizes.total(),
        finished=len(lengths),
        endings=dict(endings.most_common()),
        seed=seed,
        players=sorted(sizes),
        length=Length.of(lengths) if lengths else None,
        narrator=rules.narrator(),
        seats={seat: record for seat, record in seats.items() if record.played},
        moves=dict(moves.most_common()),
        rolls=list(rolls.rolls()),
        unreached_moves=sorted(rules.moves() - set(moves)),
        unreached_endings=[ending for ending in rules.endings if ending not in endings],
        mishaps=list(mishaps.values()),
    )


def _note(mishaps: dict[str, Mishap], run: Run, kind: Trouble, problem: str) -> None:
    """Crashes on one line are one mishap, whatever values their messages quote."""
    place = line[0] if (line := re.match(r".*?:\d+: ", problem)) else problem
    found = Mishap(kind=kind, problem=problem, players=run.players, seed=run.seed, moves=len(run.steps))
    known = mishaps.get(place, found)
    mishaps[place] = min(known, found, key=lambda each: each.moves).model_copy(update={"games": known.games + 1})
