"""Files that say `mechanics: binary-trinity` run on a rulebook."""

from fractions import Fraction

import pytest

from narrator.core import Match
from narrator.evals.laws import check_laws
from narrator.evals.starter import write_game
from narrator.library.catalogue import Catalogue
from narrator.rulebook import RulebookGame
from support.designing import edit
from support.sitting import Sitting

A, B = "player-1", "player-2"


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    edit(write_game("Train", folder, "binary-trinity").files[1], "[lucky-shot]", "[lucky-shot, ships, insanity, time]")
    return Catalogue(folder).rules("train")


@pytest.fixture
def table(rules):
    table = Sitting(rules, 2)
    for seat in (A, B):
        table.move(seat, "make_character", best="Bold", middling="Sly", least="Kind")
    return table.move(A, "describe_ship", best="Fast")


def toss(table, faces, **ruling):
    fixed = [{"h": "heads", "t": "tails"}[face] for face in faces]
    return table.move("gm", "rule", fixed=fixed, **{"uncanny": "no", "temporal": "no"} | ruling)


def test_it_is_a_rulebook_that_obeys_every_law_with_every_special_rule(rules):
    assert issubclass(rules, RulebookGame)
    assert check_laws(rules, players=3, seed=0)[-1].after.over


@pytest.mark.parametrize(
    ("dictum", "opposition", "chance"),
    [
        ("Bold", "routine", "7/8"),
        ("the ship's Fast", "hard", "1/8"),
        ("Sly", "difficult", "1/4"),
        ("none of these fits", "routine", "1/4"),
    ],
)
def test_the_odds_of_an_action(table, dictum, opposition, chance):
    ruling = {"dictum": dictum, "opposition": opposition, "uncanny": "no", "temporal": "no"}
    assert table.move(A, "attempt").odds("gm", "rule", lambda game, _: game.successes, **ruling)[1] == Fraction(chance)


def test_a_tie_goes_on_and_a_lucky_shot_undoes_a_defeat(table):
    toss(table.move(A, "confront", rival=B), "hh", dictum="Kind", defence="Kind")
    assert table.game.ties == [[A, B]]
    toss(table.move(B, "attempt"), "ht", dictum="Kind", defence="Kind")
    assert (table.moves(B)[0], table.game.ties) == ("choose_fate", [])
    assert table.move(A, "lucky_shot").game.victories == []


def test_three_horrors_take_a_character_out_and_the_last_ends_the_game(table):
    for _ in range(3):
        table.move("gm", "show_horror", witnesses=[A, B], fixed=["tails", "tails"])
    assert table.game.ending == "madness"


def test_a_defeat_can_be_made_fatal_and_a_tie_broken_off(table):
    toss(table.move(A, "attempt"), "hh", dictum="Kind", opposition="weak")
    assert table.move(A, "break_off").game.characters[A]["locked_with"] == 0
    toss(table.move(A, "attempt"), "t", dictum="Kind", opposition="routine").move(A, "lucky_shot")
    toss(table.move(A, "attempt"), "th", dictum="Kind", opposition="weak")
    assert table.move("gm", "kill").moves(A) == []


def test_the_time_dictum_grows_with_two_successes_running(table):
    for score in (1, 2):
        toss(table.move(A, "attempt"), "hhh", dictum="Bold", opposition="routine", temporal="yes")
        assert table.game.characters[A]["dicta"]["Time Traveller"] == score


def test_a_save_of_the_last_release_plays_on(rules):
    character = {"sanity": 2, "lucky_shot_spent": False, "just_failed": False, "time_streak": 0, "locked_with": 2}
    state = {
        "names": {"gm": "The Conductor", A: "Wren"},
        "ending": None,
        "winners": [],
        "scenario_title": "The Midnight Express",
        "own_premise": "",
        "results": ["the only cure", "the salt capital", "a clockwork assassin"],
        "twist": "The driver jumped off an hour ago.",
        "characters": {A: {"dicta": {"Sly": 3, "Bold": 2, "Kind": 1}} | character},
        "ship": {"Fast": 3, "Old": 2, "Loud": 1},
        "beat": 2,
        "deeds_this_beat": 0,
        "trials_met": [1],
        "pending": [{"seat": A, "deed": "I trip him.", "climactic": False, "rival": None}],
        "victories": [],
        "successes": 1,
        "failures": 0,
        "finale": {},
        "answers": {"given": {}},
    }
    table = Sitting(rules)
    table.match = Match.restore(rules, table.match.snapshot() | {"version": 1, "state": state})
    assert str(table.match.view(A)[1]) == "Wren: Sly: 3; Bold: 2; Kind: 1; Lucky Shot: ready"
    assert ["jumped off" in str(table.match.view(seat)) for seat in (A, "gm")] == [False, True]
    assert toss(table, "hhhht", dictum="Sly").move(A, "choose_fate").game.successes == 2


def test_such_a_game_can_be_copied(tmp_path):
    write_game("Train", tmp_path, "binary-trinity")
    *_, scenario = write_game("Tram", tmp_path, "train").files
    assert "game: tram" in scenario.read_text()
    assert Catalogue(tmp_path).rules("tram").role("gm").title == "The Conductor"
