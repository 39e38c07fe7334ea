"""Seeded games of random play, written down so that any change of rules shows as a diff.

To renew them:  python tests/support/playthroughs.py [SLUG ...]
"""

import json
import sys
from dataclasses import fields
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from random import Random

from narrator.core import Match
from narrator.core.autoplay import random_play, stand_ins
from narrator.library.catalogue import Catalogue

FOLDER = Path(__file__).parents[1] / "games" / "playthroughs"
MOVES_WRITTEN_OUT = 40
MOVES_DIGESTED = 200
WIDTH = 160


def stored(slug):
    return FOLDER / f"{slug}.txt"


def record(rules):
    """The first moves of one game in words, then a digest of it and of one at the largest table."""
    counts = rules.player_counts()
    games = [(counts[0], 0), (counts[-1], 1)]
    played = {game: list(islice(moves(rules, *game), MOVES_DIGESTED + 1)) for game in games}
    lines = [_cut(line) for move in played[games[0]][: MOVES_WRITTEN_OUT + 1] for line in move]
    for (players, seed), game in played.items():
        lines.append(f"{players} playing, seed {seed}: {len(game) - 1} moves, {_digest(game, 8)}")
    return "\n".join(lines) + "\n"


def moves(rules, players, seed):
    """For each move, its events, and whatever is new in the state, the offers, the views and the secrets."""
    start = Match.begin(rules, stand_ins(rules, players), seed)
    before = _facts(start)
    yield ["begin", *map(_event, start.events), *_changes({}, before)]
    for step in random_play(start, Random(seed)):
        after = _facts(step.after)
        made = f"{step.seat} {step.offer.move} {_json(step.values)}" if step.offer else "the clock"
        yield [made, *map(_event, step.after.events), *_changes(before, after)]
        before = after


def _facts(match):
    """Each thing that is so, with the seats that it is so for."""
    facts = {f"state {name} = {_json(value)}": [] for name, value in match.snapshot()["state"].items()}
    facts |= {f"secret {secret.words}": sorted(secret.known_to) for secret in match.game.secrets()}
    for seat in (None, *match.game.names):
        seen = [f"view {place} {_plain(widget)}" for place, widget in enumerate(match.view(seat))]
        seen += [f"offer {place} {_offer(offer)}" for place, offer in enumerate(match.offers(seat))]
        seen += [f"silenced {why}"] if seat and (why := match.game.silenced(seat)) else []
        for fact in seen:
            facts.setdefault(fact, []).append(seat or "spectator")
    everyone = len(match.game.names) + 1
    clock = {} if match.deadline is None else {f"deadline {float(match.deadline)}": ""}
    return {fact: "" if len(seats) == everyone else " ".join(seats) for fact, seats in facts.items()} | clock


def _changes(before, after):
    new = [f"  {f'[{seats}] ' * bool(seats)}{fact}" for fact, seats in after.items() if before.get(fact) != seats]
    return [*sorted(new, key=lambda line: line if line.startswith("  state") else "~"), f"  {len(after)} in all"]


def _event(event):
    told = event.model_dump(mode="json", exclude_defaults=True, exclude={"kind": True, "chip": {"rule"}})
    return f"  {event.kind} {_json(told)}"


def _offer(offer):
    flags = {name: getattr(offer, name) for name in ("due", "risky", "final", "passes", "setup", "sealed")}
    rest = {"weight": float(offer.appeal), "help": offer.help, "ruling": offer.ruling, "says": list(offer.says)}
    asked = {name: _plain(field) for name, field in offer.fields.items()}
    return f"{offer.move} “{offer.label}” {' '.join(filter(flags.get, flags))} {asked} {rest}"


def _plain(value):
    """Alike for a list and a tuple, and for 1, 1.0 and "1", so that only a change of meaning shows."""
    if hasattr(value, "__dataclass_fields__"):
        parts = {field.name: getattr(value, field.name) for field in fields(value) if field.repr}
        return [type(value).__name__, *(_plain(value.labels if k == "options" else v) for k, v in parts.items())]
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | range):
        return [_plain(each) for each in value]
    return f"{value:g}" if isinstance(value, float) else str(value)


def _json(value):
    return json.dumps(value, ensure_ascii=False)


def _cut(line):
    return line if len(line) <= WIDTH else f"{line[:WIDTH]}… {_digest(line, 3)}"


def _digest(value, size):
    return blake2b(_json(value).encode(), digest_size=size).hexdigest()


if __name__ == "__main__":
    catalogue = Catalogue()
    for slug in sys.argv[1:] or catalogue.slugs:
        stored(slug).write_text(record(catalogue.rules(slug)), encoding="utf-8")
