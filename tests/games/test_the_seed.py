import pytest

from support.sitting import Sitting, bundled

TheSeed = bundled("the-seed")

GUESTS = KEEPER, SEEKER, DREAMER, OTHER = "guest-1", "guest-2", "guest-3", "guest-4"


def party():
    return Sitting(TheSeed).arrange(
        part=dict(zip(GUESTS, ["Keeper", "Seeker", "Dreamer", "Dreamer"], strict=True)),
        holding=dict(zip(GUESTS, ["thimble", "domino", "seashell", "teaspoon"], strict=True)),
        the_seed="thimble",
    )


@pytest.mark.parametrize(("players", "seekers"), [(4, 1), (7, 1), (8, 2)])
def test_the_keeper_starts_with_the_seed_and_one_in_four_seeks_it(players, seekers):
    game = Sitting(TheSeed, players).game
    assert list(game.part.values()).count("Seeker") == seekers
    assert [game.holding[seat] for seat, part in game.part.items() if part == "Keeper"] == [game.the_seed]


def test_a_guest_sees_only_their_own_part_and_only_the_keeper_sees_the_seed():
    match = party().match
    for seat, parts in {KEEPER: ["Keeper"], SEEKER: ["Seeker"], DREAMER: ["Dreamer"], None: []}.items():
        rows = [row for widget in match.view(seat) for row in getattr(widget, "rows", {}).items()]
        assert [text for label, text in rows if label == "Part"] == parts
        assert (("The seed", "thimble") in rows) == (seat == KEEPER)


def test_a_trade_can_be_declined():
    supper = party().move(KEEPER, "trade", partner=DREAMER).move(DREAMER, "judge_trade", reply="decline")
    assert supper.game.holding[KEEPER] == "thimble"


@pytest.mark.parametrize(
    ("holder", "victim", "ending", "winners"),
    [
        (DREAMER, DREAMER, "destroyed", [SEEKER]),
        (SEEKER, SEEKER, "destroyed", [SEEKER]),
        (DREAMER, OTHER, "granted", [KEEPER, DREAMER]),
        (SEEKER, OTHER, "cursed", [KEEPER]),
        (KEEPER, OTHER, "kept", []),
    ],
)
def test_what_happens_when_fifteen_minutes_are_up(holder, victim, ending, winners):
    supper = party()
    if holder != KEEPER:
        supper.move(KEEPER, "trade", partner=holder).move(holder, "judge_trade", reply="accept")
    assert supper.match.deadline == 15 * 60
    supper.expire().move(KEEPER, "make_wish").move(DREAMER, "make_wish").move(OTHER, "make_wish")
    if not supper.move(SEEKER, "kill", victim=victim).match.over:
        supper.move(KEEPER, "curse")
    assert (supper.game.ending, supper.game.winners) == (ending, winners)
