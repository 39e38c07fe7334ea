"""Arbitrary moves, at every game. A refusal changes nothing, and what is accepted can be saved and played on."""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.core import Closed, Match, Refused
from narrator.core.autoplay import random_play
from narrator.core.fields import tidy
from narrator.evals.laws import playthrough, seen_by
from narrator.library.catalogue import Catalogue
from narrator.voices.referee import reading as referee
from support.arbitrary import AWKWARD_WORDS, EFFORT, altered, assert_storable, trying, values
from support.tables import NoLookups

CATALOGUE = Catalogue()
SLUGS = [*CATALOGUE.slugs, *(page.slug for page in CATALOGUE.tools())]
MOVES_AFTERWARDS = 2 * EFFORT


@lru_cache(maxsize=1)
def moments(slug):
    """For each kind of move, the states of seeded play in which it was open, so that rare moves get their share."""
    rules, found = CATALOGUE.rules(slug), defaultdict(list)
    counts = rules.player_counts()
    for seed in range(EFFORT):
        for step in playthrough(rules, counts[(seed + 1) % len(counts)], seed):
            for seat, offers in step.before.open_offers.items():
                for offer in offers:
                    found[offer.move].append((step.before, seat, offer))
    return list(found.values())


def assert_sound(match, random):
    """Odd words often do their harm a move or two later, when the rules quote or count them."""
    assert_storable([match.snapshot(), [event.model_dump(mode="json") for event in match.events]])
    restored = Match.restore(type(match.game), match.snapshot())
    for seat in (None, *match.game.names):
        assert_storable(seen_by(seat, match))
    assert restored.game == match.game
    for step in random_play(restored, random, cap=MOVES_AFTERWARDS):
        step.after.view(step.seat)


def attempt(match, seat, offer, entered, random):
    before = match.snapshot()
    try:
        after = match.apply(seat, offer.id, entered)
    except Refused as refusal:
        assert_storable(str(refusal))
    else:
        assert_sound(after, random)
        with pytest.raises(Closed):
            after.apply(seat, offer.id, entered)
    assert match.snapshot() == before


@pytest.mark.parametrize("slug", SLUGS)
@trying(3)
@given(seed=st.integers(0, 2**32), odd=st.lists(values, min_size=3, max_size=3))
def test_any_move_is_refused_or_leaves_a_sound_game(slug, seed, odd):
    random = Random(f"{slug} {seed}")
    for states in moments(slug):
        match, seat, offer = random.choice(states)
        for each in (random.choice(odd), random.choice(AWKWARD_WORDS)) if offer.fields else ():
            entered = offer.sample(random)
            name = random.choice(list(entered))
            attempt(match, seat, offer, entered | {name: altered(entered[name], random, each)}, random)
        if line := tidy(str(random.choice(odd))):
            assert referee.read(NoLookups(), line, match.offers(seat))
        with pytest.raises(Refused) as refusal:
            match.apply(seat, offer.id, offer.sample(random) | {f"{random.choice(AWKWARD_WORDS)}?": odd[0]})
        assert_storable(str(refusal.value))
        for stranger in {*match.game.names, "", str(odd[0])} - {seat}:
            with pytest.raises(Closed):
                match.apply(stranger, offer.id, {})


@pytest.mark.parametrize("slug", SLUGS)
def test_awkward_names_and_drafts_leave_a_sound_game(slug):
    """A name is quoted all through a game, and a draft is submitted by a deadline, which cannot refuse it."""
    rules, random = CATALOGUE.rules(slug), Random(slug)
    names = ["{0}", "(", "\\1", "龍", "?", "1", "a, and b", "%s", "ß", "[", "*", "'", "🎲"]
    random.shuffle(names)
    match = Match.begin(rules, dict(zip(rules.seating(rules.player_counts()[-1]), names, strict=False)), seed=1)
    for step in random_play(match, random, cap=30 * EFFORT):
        match = step.after
        if match.deadline is not None:
            drafts = {seat: random.choice(names) * random.choice([1, 400]) for seat in match.game.names}
            assert_sound(match.expire(drafts), random)
    assert_sound(match, random)
    with suppress(Refused):
        assert_sound(match.admit(names[-1]), random)
