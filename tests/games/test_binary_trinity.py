from fractions import Fraction

import pytest
from pydantic import ValidationError

from narrator.core import Refused
from narrator.evals.laws import check_laws
from narrator.games.binary_trinity import BinaryTrinity, Scenario
from narrator.games.binary_trinity.rules import ARC, NO_DICTUM, TIME_DICTUM
from support.sitting import Sitting

WREN, OTTO = "player-1", "player-2"


def coins(faces):
    return [{"H": "heads", "T": "tails"}[face] for face in faces if face != " "]


def adventure(title="Brashly Raidery", players=1):
    """Everyone is Brave 3, Sly 2, Vain 1."""
    table = Sitting(BinaryTrinity, players).move(WREN, "choose_scenario", title=title, fixed=coins("TTT HTT HHT HHH"))
    for seat in table.game.players:
        table.move(seat, "make_character", best="Brave", middling="Sly", least="Vain")
    return table


def deed(table, faces, seat=WREN, **ruling):
    table.move(seat, "attempt")
    usual = {"dictum": "Brave", "opposition": "routine", "uncanny": "no", "temporal": "no"}
    asked = table.match.offer_of("gm", "rule").fields
    return table.move("gm", "rule", fixed=coins(faces), **{name: usual[name] for name in asked} | ruling)


def test_a_whole_adventure():
    table = adventure()
    assert table.game.results == ["an illuminated manuscript", "an abandoned convent", "a competing museum"]
    stages = []
    while table.game.stage != "epilogue":
        stages.append(table.game.stage)
        assert ("employer" in str(table.match.view(WREN))) == ("twist" in stages)
        assert "employer" in str(table.match.view("gm"))
        deed(table, "HTT")
    assert stages == ["hook", *["trials"] * 4, "twist", "trials", "trials", "climax"]
    assert (table.move(WREN, "answer").game.ending, table.game.winners) == ("triumph", [WREN])


@pytest.mark.parametrize(
    ("length", "tosses", "deeds"),
    [
        ("usual", ["HTT"], 8),
        ("usual", ["HTT", "TTT"], 15),
        ("usual", ["TTT"], 8),
        ("short", ["HTT"], 5),
        ("long", ["HTT"], 16),
    ],
)
def test_successes_earn_the_climax_and_failures_alone_bring_it_on(length, tosses, deeds):
    table = adventure("Timey Winey").move(WREN, "set_length", length=length)
    for number in range(deeds):
        assert table.game.stage != "climax"
        deed(table, tosses[number % len(tosses)])
    assert table.game.stage == "climax"


def test_a_save_from_before_the_director_opens():
    assert adventure().saved_at(1, trials_met=[3], beat=2).game.stage == "trials"


@pytest.mark.parametrize(
    ("dictum", "chances"),
    [("Brave", "7/8 1/2 1/8"), ("Sly", "3/4 1/4 0"), ("Vain", "1/2 0 0"), (NO_DICTUM, "1/4 0 0")],
)
def test_the_odds_of_an_action(dictum, chances):
    table = adventure().move(WREN, "attempt")
    for difficulty, chance in zip(("routine", "difficult", "hard"), chances.split(), strict=True):
        found = table.odds("gm", "rule", lambda game, _: game.successes, dictum=dictum, opposition=difficulty)
        assert found.get(1, 0) == Fraction(chance)


def test_the_odds_of_a_table():
    found = Sitting(BinaryTrinity).odds(WREN, "choose_scenario", lambda game, _: game.twist, title="Timey Winey")
    assert [found[entry] * 8 for entry in BinaryTrinity.scenarios[3].tables[3].entries] == [1, 3, 3, 1]


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [("TTT", "critical failure"), ("HTT", "failure"), ("HHT", "success"), ("HHH", "critical success")],
)
def test_no_heads_and_three_heads_are_critical(faces, verdict):
    (event,) = deed(adventure(), faces, opposition="difficult").events("chip")
    assert event.chip.result.endswith(f": {verdict}")


def test_a_tie_extends_a_conflict_and_its_winner_chooses_the_fate():
    table = deed(adventure(), "HTT HT", opposition="able")
    assert table.game.stage == "hook"
    assert deed(table, "HHT TH").moves(WREN) == ["choose_fate"]
    assert (table.move(WREN, "choose_fate").game.stage, table.game.successes) == ("trials", 1)
    assert deed(table, "TTT H", opposition="weak").game.failures == 1


def test_a_companion_who_is_confronted_can_win():
    table = adventure(players=2).move(WREN, "confront", rival=OTTO)
    table.move("gm", "rule", dictum="Vain", defence="Sly", fixed=coins("H HH"))
    assert table.move(OTTO, "choose_fate").game.stage == "hook"


def test_attempts_queue_and_the_gm_may_wave_one_through():
    table = adventure(players=2).move(OTTO, "attempt", deed="I wave.").move(WREN, "attempt", deed="I leap.")
    assert table.moves(OTTO) == []
    assert not table.move("gm", "wave_through").events("chip")
    assert table.match.offer_of("gm", "rule").ruling == "Wren tries: I leap."


def test_one_lucky_shot_after_a_failure():
    table = deed(adventure(), "HHH")
    assert "lucky_shot" not in table.moves(WREN)
    deed(table, "TTT").move(WREN, "lucky_shot")
    assert (table.game.successes, table.game.failures) == (2, 0)
    assert "lucky_shot" not in deed(table, "TTT").moves(WREN)
    assert "lucky_shot" not in deed(adventure("Timey Winey"), "TTT").moves(WREN)


@pytest.mark.parametrize(("choice", "ending"), [("lucky_shot", "costly"), ("accept_failure", "defeat")])
def test_the_climax_waits_for_a_lucky_shot(choice, ending):
    table = deed(adventure().arrange(beat=ARC.index("climax"), failures=5), "TTT")
    assert table.move(WREN, choice).move(WREN, "answer").game.ending == ending


@pytest.mark.parametrize(("faces", "ending"), [("HHH", "costly"), ("TTT", "defeat")])
def test_a_good_run_earns_one_more_try_at_the_climax(faces, ending):
    table = adventure("Timey Winey").arrange(beat=ARC.index("climax"), successes=3, failures=2)
    assert deed(table, "TTT").game.stage == "climax"
    assert deed(table, faces).move(WREN, "answer").game.ending == ending


def test_a_poor_run_does_not():
    table = adventure("Timey Winey").arrange(beat=ARC.index("climax"), successes=2, failures=2)
    assert deed(table, "TTT").game.stage == "epilogue"


def test_the_ship_lends_its_dicta():
    table = adventure("Spacey Smuggly").move(WREN, "describe_ship", best="Fast", middling="Quiet", least="Old")
    assert deed(table, "HH", dictum="the ship's Quiet", opposition="difficult").game.successes == 1


def test_three_lost_levels_are_madness():
    table = adventure("Eldritchy Insanity")
    for faces, left in [("H HTT", 3), ("T HTT", 2), ("T HTT", 1), ("T", 0)]:
        assert deed(table, faces, uncanny="yes").game.characters[WREN].sanity == left
    assert table.game.ending == "madness"


def test_the_time_dictum_grows_with_two_successes_running_and_stops_at_three():
    table, tosses = adventure("Timey Winey"), ["HTT", "TTT", *["HTT"] * 6]
    scores = [deed(table, faces, temporal="yes").game.characters[WREN].dicta[TIME_DICTUM] for faces in tosses]
    assert scores == [1, 1, 1, 2, 2, 3, 3, 3]


def test_a_tossed_character_who_is_taken_gives_way_to_the_next():
    table = Sitting(BinaryTrinity, 2).move(WREN, "choose_scenario", title="Brashly Raidery")
    table.move(WREN, "choose_character", at="1").move(OTTO, "toss_character", fixed=coins("HTT"))
    assert table.game.characters[OTTO].dicta == {"Playful Hacker": 3, "Badass Bookworm": 2, "Omniglot": 1}


def test_play_with_no_scenario_needs_three_different_dicta():
    table = Sitting(BinaryTrinity).move(WREN, "improvise")
    with pytest.raises(Refused, match="three different"):
        table.move(WREN, "make_character", best="Sly", middling="sly")
    assert table.move(WREN, "make_character").game.stage == "hook"


def test_a_latecomer_takes_a_character_without_restarting_the_story():
    table = deed(adventure(), "HHH")
    table.match = table.match.admit("Otto")
    assert (table.move(OTTO, "toss_character").game.beat, table.game.party) == (2, [WREN, OTTO])


def test_a_new_game_needs_only_data():
    data = BinaryTrinity.scenarios[0].model_dump(include={"title", "premise", "characters", "tables"})

    class Homebrew(BinaryTrinity):
        scenarios = (Scenario.model_validate(data),)

    assert check_laws(Homebrew, 2, seed=0)[-1].after.over
    with pytest.raises(ValidationError, match="tables"):
        Scenario.model_validate(data | {"tables": data["tables"][:3]})


def test_an_ai_gm_likens_the_deed_to_each_dictum():
    table = Sitting(BinaryTrinity).move(WREN, "choose_scenario", title="Spacey Smuggly")
    table.move(WREN, "make_character", best="Young Gun", middling="Sly", least="Vain")
    table.move(WREN, "describe_ship", best="Keen Sensors", middling="Quiet", least="Old")
    likeness = table.move(WREN, "attempt", deed="I duck.").match.offer_of("gm", "rule").fields["dictum"].likeness
    assert (likeness.deed, likeness.otherwise) == ("I duck.", "Young Gun")  # With made-up dicta, the best stands in.
    assert "I shoot my blaster" in likeness.examples["Young Gun"]
    assert likeness.examples["Sly"][:3] == ("Sly", "I am a Sly", "I persuade them")
    assert likeness.examples["the ship's Keen Sensors"] == ("Keen Sensors", "I scan the area")


@pytest.mark.parametrize("scenario", BinaryTrinity.scenarios, ids=lambda scenario: scenario.title)
def test_typical_deeds_are_given_for_exactly_the_ready_dicta(scenario):
    assert set(scenario.good_for) == {dictum for dicta in scenario.characters for dictum in dicta}
    with pytest.raises(ValidationError, match="Ace Pilto"):
        Scenario(**scenario.model_dump() | {"good_for": {"Ace Pilto": ["I fly"]}})


def test_a_horror_tests_insanity_with_no_deed():
    table = adventure("Eldritchy Insanity", 2).move("gm", "show_horror", witnesses=[WREN, OTTO], fixed=coins("TH"))
    table.move(WREN, "face_horror", fixed=coins("T"))
    assert ([each.sanity for each in table.game.characters.values()], table.game.stage) == ([1, 3], "hook")
    assert table.move(WREN, "face_horror", fixed=coins("T")).game.party == [OTTO]
    assert (adventure().moves("gm"), "face_horror" in adventure().moves(WREN)) == (["cut_to_the_twist"], False)


def quarrel(faces, title="Brashly Raidery"):
    table = adventure(title, 2).move(WREN, "confront", rival=OTTO)
    return table.move("gm", "Call for a toss", fixed=coins(faces), **rule_on_a_quarrel(table))


def rule_on_a_quarrel(table):
    usual = {"dictum": "Vain", "defence": "Vain", "temporal": "no"}
    return {name: usual[name] for name in table.match.offer_of("gm", "rule").fields}


@pytest.mark.parametrize("seat", [WREN, OTTO])
def test_a_tie_between_companions_goes_on_for_both(seat):
    table = quarrel("H H").move(seat, "attempt")
    table.move("gm", "rule", fixed=coins("H T"), **rule_on_a_quarrel(table))
    assert (table.moves(seat), table.game.ties) == (["choose_fate"], [])


def test_a_tie_lapses_when_a_side_breaks_off_or_the_story_turns():
    assert quarrel("H H").move(OTTO, "break_off").move(WREN, "attempt").game.pending[0].rival is None
    for leave in (lambda table: table.move(WREN, "break_off"), lambda table: deed(table.arrange(beat=5), "HHH", OTTO)):
        table = leave(deed(adventure(players=2), "HTT HT", opposition="able"))
        assert "opposition" in table.move(WREN, "attempt").match.offer_of("gm", "rule").fields


@pytest.mark.parametrize(("faces", "winner", "loser"), [("H T", WREN, OTTO), ("T H", OTTO, WREN)])
def test_a_lucky_shot_follows_a_loss_to_a_companion(faces, winner, loser):
    table = quarrel(faces)
    assert "lucky_shot" in quarrel(faces).move(winner, "choose_fate").moves(loser)
    assert "choose_fate" not in table.move(loser, "lucky_shot").moves(winner)
    assert (table.game.successes, table.game.failures) == (0, 0)


def test_the_winner_may_make_a_defeat_fatal_until_the_loser_acts():
    assert quarrel("H T", "Timey Winey").move(WREN, "choose_fate").move(WREN, "kill").game.party == [WREN]
    assert "kill" not in quarrel("H T").move(WREN, "choose_fate").moves(WREN), "Otto has a Lucky Shot"

    def beaten():
        return deed(adventure("Timey Winey"), "TTT H", opposition="weak")

    assert beaten().match.offer_of("gm", "kill").appeal == 0
    assert beaten().move("gm", "kill").game.ending == "defeat"
    assert "kill" not in beaten().move(WREN, "attempt").moves("gm")
