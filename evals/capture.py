"""Saving a played game as a scenario of moves alone, which replays with no model."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from pydantic_core import to_jsonable_python

from narrator.core import Match, Offer, Seat
from narrator.core.autoplay import Step as Played
from narrator.errors import NarratorError
from narrator.evals.scenario import MOST_STEPS, Expect, Scenario, Sitter, Step
from narrator.store import Move, Store
from narrator.table.state.table import Table

LONGEST_VALUE = 200
"""In characters. A longer value, such as a deck, is expected only after the last step."""
MOST_CHECKED_STEPS = 600
"""Only the end of a longer game has expected states, so that its file stays small enough to load."""


def scenario_of_table(table: Table, store: Store) -> Scenario:
    """Every seat becomes a person, who makes the moves that were made in it."""
    with table.lock:
        _ = table.match
        snapshots, moves, log = store.snapshots(table.id), table.moves, table.log
    # No step gives a seat another name or ends a game early, so the scenario stops there.
    moves = [*takewhile(lambda move: move.seat or move.name not in ("rename", "close"), moves)]
    matches = [
        replace(
            Match.restore(table.rules, snapshots[move.step]),
            events=[entry.event for entry in log if entry.step == move.step and entry.channel == "story"],
        )
        for move in moves
    ]
    played = [
        Played(before, after, move.seat, _offer_behind(move, before, after), move.values)
        for move, (before, after) in zip(moves[1:], pairwise(matches), strict=True)
    ]
    by_ai = {move.step for move in moves if move.by == "ai"}
    return _scenario(matches[0], played, by_ai)


def scenario_of_steps(
    start: Match, steps: Sequence[Played], *, then: tuple[Seat, Offer, Mapping[str, Any]] | None = None, about: str = ""
) -> Scenario:
    """`start` is the match as it began. `then` is a last move that never finished, such as one that crashed."""
    scenario = _scenario(start, steps, by_ai=set())
    if then:
        seat, offer, values = then
        scenario.steps.append(_moving(steps[-1].after if steps else start, seat, offer, values))
    return scenario.model_copy(update={"about": about})


def _scenario(start: Match, played: Sequence[Played], by_ai: set[int]) -> Scenario:
    if len(played) >= MOST_STEPS:
        raise NarratorError(f"A scenario holds fewer than {MOST_STEPS:,} moves, and this game has {len(played):,}.")
    steps: list[Step] = []
    checked = _state(start)
    for position, each in enumerate(played, 1):
        step = _step(each)
        step.as_ai = each.after.step in by_ai
        # The table applies at once any deadline that has already come.
        if step.wait and steps and each.after.now <= each.before.now:
            step = steps.pop()
        state = _state(each.after)
        if position == len(played):
            step.expect = Expect(state={key: value for key, value in state.items() if key != "names"})
        elif len(played) - position < MOST_CHECKED_STEPS:
            changes = _changes(checked, state)
            step.expect = Expect(state={path: new for path, new in changes if len(json.dumps(new)) <= LONGEST_VALUE})
        steps.append(step)
        checked = state
    return Scenario(
        game=start.game.slug,
        seed=start.chance.seed,
        seats={seat: Sitter(name=name) for seat, name in start.game.names.items()},
        quick_start=False,
        steps=steps,
    )


def _step(played: Played) -> Step:
    before, after = played.before, played.after
    if played.seat and played.offer:
        step = _moving(before, played.seat, played.offer, played.values)
        step.at = after.now if after.now > before.now else None
        return step
    if played.seat:
        return Step(admit=after.game.names[played.seat], at=after.now or None)
    if _state(before.expire()) == _state(after):
        return Step(wait="deadline")
    drafts = {event.seat: event.text for event in reversed(after.events) if event.kind == "say" and event.seat}
    return Step(wait="deadline", drafts=drafts)


def _moving(match: Match, seat: Seat, offer: Offer, values: Mapping[str, Any]) -> Step:
    name = offer.move if match.offer_of(seat, offer.move).id == offer.id else offer.label
    return Step.model_validate({"seat": seat, "move": name, "with": to_jsonable_python(values)})


def _offer_behind(move: Move, before: Match, after: Match) -> Offer | None:
    if move.by in ("clock", "table"):
        return None
    with suppress(StopIteration):
        return next(each for each in before.offers(move.seat) if (each.move, each.label) == (move.name, move.label))
    if len(alike := [each for each in before.offers(move.seat) if each.move == move.name]) == 1:
        return alike[0]  # Its label quoted words that have since been struck.
    raise NarratorError(f"Move {after.step}, “{move.label}”, is not one that the rules offer any more.")


def _state(match: Match) -> dict[str, Any]:
    return match.game.model_dump(mode="json")


def _changes(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    if old == new:
        return
    if (
        isinstance(old, dict)
        and isinstance(new, dict)
        and set(old) <= set(new)
        and all(k and "." not in k for k in new)
    ):
        for key, value in new.items():
            yield from _changes(old.get(key, ...), value, f"{path}.{key}" if path else key)
    else:
        yield path, new
