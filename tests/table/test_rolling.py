"""Real dice, disputed rulings and the odds."""

import json
from fractions import Fraction
from random import Random

import pytest

from narrator.core import Refused
from narrator.core.autoplay import favourite
from narrator.library.catalogue import Catalogue
from narrator.table.commands.hosting import SetOption
from narrator.table.commands.play import EnterThrow, SettleRuling
from narrator.table.commands.seats import Lend
from narrator.table.state import rolling
from support.tables import Wall, gather, lobby_on, messages, press

MOVES = 14


def ruled(lobby, scripted, *, against="hard", real=False, disputes=False):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    host.send(SetOption(option="real_dice", on=real))
    host.send(SetOption(option="disputes", on=disputes))
    lobby.settle(host.table)
    scripted.say({"opposition": against, "uncanny": "no", "temporal": "no"})
    press(ann, "attempt", deed="I vault the cart")
    lobby.settle(host.table)
    if real and not disputes and ann.screen().roll.hopeless:
        ann.send(SettleRuling())
    return ann


def test_typed_coins_are_checked_used_and_marked(lobby, scripted):
    ann = ruled(lobby, scripted, real=True)
    count = ann.screen().roll.throw.count
    for bad in ("", "h " * (count + 1), "7 " * count):
        with pytest.raises(Refused, match="heads or tails"):
            ann.send(EnterThrow(results=bad))
    ann.send(EnterThrow(results="T, " * count))
    assert [piece.face for piece in messages(ann, "chip")[-1].chip.pieces] == ["tails"] * count
    assert "Ann threw by hand" in repr(messages(ann, "note"))
    assert ann.screen().roll is None


def test_a_held_roll_outlives_a_restart_with_its_ruling(lobby, scripted, tmp_path):
    ann = ruled(lobby, scripted, real=True)
    with lobby_on(scripted, tmp_path) as restarted:
        again, asked = restarted.enter(ann.token), len(scripted.requests)
        restarted.settle(again.table)
        assert (again.screen().roll, len(scripted.requests)) == (ann.screen().roll, asked)
        again.send(EnterThrow(results="T " * again.screen().roll.throw.count))
        assert again.table.moves[-1].values["opposition"] == "hard"


def test_a_held_roll_goes_to_the_ai_with_its_seat(lobby, scripted):
    ann = ruled(lobby, scripted, real=True)
    step = ann.table.match.step
    ann.send(Lend(seat=ann.seat))
    assert ann.screen().roll is None
    lobby.settle(ann.table)
    assert ann.table.match.step > step


def test_a_ruling_waits_with_its_odds_and_a_dispute_is_logged(lobby, scripted):
    ann = ruled(lobby, scripted, disputes=True)
    roll, draws = ann.screen().roll, ann.table.match.chance.draws
    assert roll.odds == 0  # Ann has too few coins for a hard deed.
    other = next(each for each in roll.fields["opposition"].labels if each != roll.values["opposition"])
    ann.send(SettleRuling(values={"opposition": other}))
    assert ann.table.moves[-1].values["opposition"] == other
    assert ann.table.match.chance.draws > draws
    assert "Ann disputed the ruling" in repr(messages(ann, "note"))


def test_the_odds_are_those_of_the_rule(lobby, scripted):
    roll = ruled(lobby, scripted, against="routine", real=True).screen().roll
    assert roll.odds == 1 - Fraction(1, 2**roll.throw.count)  # One head will do.


@pytest.mark.parametrize("slug", Catalogue().slugs)
def test_typing_what_the_core_would_have_rolled_gives_the_same_game(slug, scripted, tmp_path):
    with lobby_on(scripted, tmp_path, wall=Wall()) as lobby:
        players = lobby.catalogue.rules(slug).player_counts()[0]
        host, *guests = gather(lobby, slug, *(f"Player {number}" for number in range(players)))
        host.send(SetOption(option="real_dice"))
        table, random, by_seat = host.table, Random(1), {guest.seat: guest for guest in guests}
        for _ in range(MOVES):
            if not (match := table.match).due:
                break
            seat = random.choice(match.due)
            offer = favourite(list(match.offers(seat)), random)
            values, by_ai = offer.sample(random), seat not in by_seat
            expected = match.apply(seat, offer.id, values, now=table.now, by_ai=by_ai)
            with table.changing():
                rolling.play(table, seat, offer.id, values, by_ai=by_ai)
            while held := table.held:
                throw = held.throw
                dice = match.chance.model_copy(update={"draws": throw.first - 1})
                by_seat[held.roller].send(
                    EnterThrow(results=" ".join(dice.pick(throw.faces) for _ in range(throw.count)))
                )
            assert table.match.snapshot() == expected.snapshot()


def test_an_ai_referee_reads_the_precedents_and_keeps_to_their_options(lobby, scripted):
    _, ann = gather(lobby, "word-warriors", "Ann")
    lobby.settle(ann.table)
    press(ann, "attempt", deed="I vault the stile")
    scripted.say({"difficulty": "daunting"})
    lobby.settle(ann.table, journal=False)
    ruling = next(
        request
        for request in reversed(scripted.requests)
        if "response_format" in request and "stile" in request["messages"][-1]["content"]
    )
    allowed = ruling["response_format"]["json_schema"]["schema"]["properties"]["difficulty"]["enum"]
    earlier = {json.loads(turn["content"])["difficulty"] for turn in ruling["messages"] if turn["role"] == "assistant"}
    assert set(allowed) == earlier == {"easy", "tricky", "daunting", "legendary"}
    assert "5" in [move.values.get("difficulty") for move in ann.table.moves]
