"""What must hold for every game, checked over random legal play. Bundled games and a designer's inherit the same."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from random import Random

from narrator.core import Closed, Game, Line, Match, Offer, Refused, Seat, counted
from narrator.core.autoplay import Step, quick_start, random_play, stand_ins
from narrator.core.seats import hears
from narrator.errors import NarratorError

NONSENSE: tuple[object, ...] = (None, "", " ", -1, 10**9, 2.5, True, [], [[-1, 0]], {"x": 1}, "x" * 5000, "<b>\x00é")


class BrokenLaw(NarratorError):
    pass


def playthrough(rules: type[Game], players: int, seed: int) -> list[Step]:
    return list(random_play(Match.begin(rules, stand_ins(rules, players), seed), Random(seed), fill=sampled))


def sampled(offer: Offer, random: Random) -> dict[str, object]:
    """Random values. A field that can have none is named, as no line of the game would be in the traceback."""
    values = {}
    for name, field in offer.fields.items():
        try:
            values[name] = field.sample(random)
        except (IndexError, ValueError) as error:
            lack = "gives no examples" if isinstance(field, Line) else "has nothing to choose from"
            raise BrokenLaw(f"the field '{name}' of “{offer.label}” {lack}") from error
    return values


def check_laws(rules: type[Game], players: int, seed: int) -> list[Step]:
    """Play one random game, holding it to every law."""
    steps = playthrough(rules, players, seed)
    where = f"{rules.slug}, {counted(players, 'player')}, seed {seed}"

    def obey(law: Callable[[], Iterable[str]], when: str = "") -> None:
        for breach in law():
            raise BrokenLaw(f"{where}{when}: {breach}")

    obey(partial(it_ends, steps))
    obey(partial(the_seed_replays_it, steps, playthrough(rules, players, seed)))
    obey(partial(the_quick_start_reaches_play, steps[0].before))
    for number, step in enumerate(steps, 1):
        for law in (state_survives_json, refusals_change_nothing, offers_are_sound, sealed_choices_do_not_show):
            obey(partial(law, step), f", move {number}")
    obey(partial(secrets_stay_secret, steps))
    return steps


def it_ends(steps: list[Step]) -> Iterator[str]:
    if not steps or not steps[-1].after.over:
        stuck = not steps or not (steps[-1].after.due or steps[-1].after.deadline is not None)
        yield f"the game had not ended after {len(steps)} moves" + ", and no seat is due" * stuck


def the_seed_replays_it(steps: list[Step], again: list[Step]) -> Iterator[str]:
    if [(m.events, m.game) for m in _matches(steps)] != [(m.events, m.game) for m in _matches(again)]:
        yield "the same seed gave another game; take all chance from play.chance, and do not iterate over sets"


def the_quick_start_reaches_play(match: Match) -> Iterator[str]:
    steps = [step for _, step in zip(range(300), quick_start(match, Random(0)), strict=False)]
    last = steps[-1].after if steps else match
    if len(steps) == 300 or not (last.due or last.deadline is not None):
        yield "the quick start does not reach a first scene"


def state_survives_json(step: Step) -> Iterator[str]:
    match = step.after
    restored = Match.restore(type(match.game), json.loads(json.dumps(match.snapshot())))
    if restored.snapshot() != match.snapshot() or restored.game.model_dump() != match.game.model_dump():
        yield "the state changed on its way through JSON"
    if any(restored.view(seat) != match.view(seat) for seat in (None, step.seat)):
        yield "a view changed on its way through JSON"


def refusals_change_nothing(step: Step) -> Iterator[str]:
    if not step.seat or not step.offer:
        return
    before = step.before.snapshot()
    random = Random(step.before.step)
    for name in step.offer.fields:
        for nonsense in random.sample(NONSENSE, 2):
            with suppress(Refused):
                step.before.apply(step.seat, step.offer.id, step.values | {name: nonsense})
    if step.before.snapshot() != before:
        yield f"trying “{step.offer.label}” changed the game; a field's check must not alter the state"
    with suppress(Closed):
        step.after.apply(step.seat, step.offer.id, step.values)
        yield f"a doubled click on “{step.offer.label}” counted twice"


def offers_are_sound(step: Step) -> Iterator[str]:
    for seat, offers in step.after.open_offers.items():
        if len({(offer.move, offer.key, offer.label) for offer in offers}) < len(offers):
            yield f"{seat} has two offers with the same move and label"
        for offer in offers:
            yield from _examples_are_valid(offer)


def _examples_are_valid(offer: Offer) -> Iterator[str]:
    for field in offer.fields.values():
        if isinstance(field, Line):
            if not field.examples:
                yield f"“{offer.label}” gives no example of its text"
            for example in field.examples[:8]:
                try:
                    field.parse(example)
                except Refused as refusal:
                    yield f"“{offer.label}” refuses its own example {example!r}: {refusal}"


def sealed_choices_do_not_show(step: Step) -> Iterator[str]:
    """While anyone has yet to answer, the others see the same whatever was entered."""
    if not step.seat or not step.offer or not step.offer.sealed:
        return
    if not any(offer.sealed for seat in step.before.due if seat != step.seat for offer in step.before.offers(seat)):
        return
    otherwise = step.before.apply(step.seat, step.offer.id, step.offer.sample(Random(step.before.step)))
    for seat in (None, *step.before.game.names):
        if seat != step.seat and seen_by(seat, step.after) != seen_by(seat, otherwise):
            yield f"{seat or 'a spectator'} can tell what {step.seat} entered for “{step.offer.label}”"


def secrets_stay_secret(steps: list[Step]) -> Iterator[str]:
    """Replay the game with a mark on every text, so that no secret can be mistaken for another's same words."""
    start = steps[0].before
    for match in _matches(list(random_play(start, Random(start.chance.seed), fill=marked))):
        secrets = list(match.game.secrets())
        for seat in (None, *match.game.names) if secrets else ():
            seen = seen_by(seat, match).casefold()
            for secret in secrets:
                if seat not in secret.known_to and secret.words.casefold() in seen:
                    yield f"after move {match.step}, {seat or 'a spectator'} can see the secret “{secret.words}”"


def _matches(steps: list[Step]) -> list[Match]:
    """The game as it was laid out, and after each step."""
    return [*(step.before for step in steps[:1]), *(step.after for step in steps)]


def marked(offer: Offer, random: Random) -> dict[str, object]:
    """Random values, each free text ending in a mark that is found nowhere else."""
    values = offer.sample(random)
    for name, field in offer.fields.items():
        if isinstance(field, Line) and not field.check and len(values[name]) + 12 <= field.most:
            values[name] += f" mark{random.randrange(10**6, 10**7)}"
    return values


def seen_by(seat: Seat | None, match: Match) -> str:
    """Everything that this step lets a seat know: its view, its offers, and the events and cues meant for it."""
    events = [event for event in match.events if hears((seat,) if seat else None, event.audience)]
    parts: list[object] = [*match.view(seat)]
    for event in events:
        parts += [event.text, event.asked, event.cue.facts if event.cue else ""]
        parts += [*event.chip.pieces, event.chip.result] if event.chip else []
    for offer in match.offers(seat):
        parts += [offer.label, offer.help, offer.ruling, offer.fields]
    return "\n".join(f"{part} {part!r}" for part in parts)
