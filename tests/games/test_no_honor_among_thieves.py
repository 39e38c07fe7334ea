from fractions import Fraction

import pytest

from narrator.core import Refused
from support.sitting import Sitting, bundled

NoHonorAmongThieves = bundled("no-honor-among-thieves")
WREN, OTTO, MABEL = "thief-1", "thief-2", "thief-3"


def crew(players=3):
    return Sitting(NoHonorAmongThieves, players, quick=True)


def fallen(table):
    return [seat for seat, thief in table.game.thieves.items() if thief["condition"] != "standing"]


def to_bids(table, harm="nobody"):
    """Wren's outcome does the harm, and the others none."""
    for seat in fallen(table):
        table.move(seat, "answer")
    planner, *others = (seat for seat in table.game.players if seat not in fallen(table))
    table.move(planner, "suggest_plan")
    for seat in others:
        table.move(seat, "accept_plan")
    for seat in table.game.players:
        table.move(seat, "declare", harm=harm if seat == WREN else "nobody")
    return table


def bids(table, *offered):
    for seat, (outcome, amount) in zip(table.game.players, offered, strict=False):
        table.move(seat, "bid", outcome=outcome, amount=amount)
    return table


def cash(table):
    return [thief["cash"] for thief in table.game.thieves.values()]


def test_a_whole_career():
    table = crew()
    assert cash(table) == [400, 400, 400]
    bids(to_bids(table, f"incapacitated {OTTO}"), (WREN, 60), (OTTO, 100), (WREN, 50))
    assert (cash(table), fallen(table), table.match.due) == ([340, 300, 350], [OTTO], [OTTO])
    assert table.events("note")[0].text == "Otto is incapacitated."
    bids(to_bids(table, f"dead {MABEL}"), (WREN, 10), (WREN, 0), (MABEL, 0))
    bids(to_bids(table), (WREN, 1), (WREN, 0), (WREN, 0))
    assert [thief["rank"] for thief in table.game.thieves.values()] == ["Ringleader", "Pro", "Newbie"]
    assert [thief["stash"] for thief in table.game.thieves.values()] == [329, 300, 0]

    assert table.match.due == [WREN]
    assert cash(table.move(WREN, "case_the_joint", target="the mint", share=1000)) == [4000, 3000, 2000]
    assert [table.match.offer_of(seat, "answer").key for seat in (OTTO, MABEL)] == ["problem", "thief"]
    table.move(OTTO, "propose").move(WREN, "agree").move(MABEL, "agree")
    assert (table.game.ending, table.game.winners) == ("retired", [WREN])


def test_a_tie_is_bid_again_among_the_tied():
    table = bids(to_bids(crew(), f"dead {OTTO}"), (WREN, 50), (OTTO, 50), (MABEL, 10))
    with pytest.raises(Refused, match="choose from"):
        table.move(MABEL, "bid", outcome=MABEL)
    bids(table, (WREN, 5), (OTTO, 6), (WREN, 0))
    assert (cash(table), fallen(table), table.game.solved) == ([345, 344, 390], [], 1)


def test_a_tie_that_nobody_raises_falls_to_a_coin():
    table = bids(bids(to_bids(crew(2), f"dead {OTTO}"), (WREN, 50), (OTTO, 50)), (WREN, 0))
    found = table.odds(OTTO, "bid", lambda game, _: game.thieves[OTTO]["condition"], amount=0)
    assert found == {"dead": Fraction(1, 2), "standing": Fraction(1, 2)}


def test_bribes_move_cash_and_nobody_spends_what_they_lack():
    table = to_bids(crew(2)).move(WREN, "bribe", to=OTTO, amount=150)
    assert cash(table) == [250, 550]
    with pytest.raises(Refused, match="0 to 250"):
        table.move(WREN, "bid", amount=251)
    assert table.move(WREN, "bid", amount=250).moves(WREN) == []


def test_with_nobody_standing_newbies_start_again():
    table = crew(2).arrange(share=900, target="the mint")
    for victim in (OTTO, WREN):
        bids(to_bids(table, f"incapacitated {victim}"), (WREN, 10), (OTTO, 0))
    assert (table.game.target, table.game.share, cash(table)) == ("a convenience store", 200, [400, 400])
    assert table.match.offer_of(WREN, "answer").key == "thief"


def test_a_new_order_or_plan_needs_everyone_afresh():
    table = Sitting(NoHonorAmongThieves, 2)
    for seat, problem in ((WREN, "A dog."), (OTTO, "A lock.")):
        table.move(seat, "answer").move(seat, "answer", answer=problem)
    table.move(WREN, "accept_order").move(OTTO, "reorder", at="1").move(WREN, "accept_order")
    assert table.game.problems == ["A lock.", "A dog."]
    table.move(WREN, "suggest_plan").move(OTTO, "suggest_plan", plan="The brick.")
    assert (table.game.plan, table.match.due) == ("The brick.", [WREN])
