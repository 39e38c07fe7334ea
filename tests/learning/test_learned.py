"""The game that comes of a text: its lists, its files, its rules in play, and corrections to it."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from narrator.cli import main
from narrator.core import Match
from narrator.core.autoplay import stand_ins
from narrator.errors import NarratorError
from narrator.evals.checkup import check_game
from narrator.evals.laws import playthrough
from narrator.learning import GameText, learn
from narrator.learning.form import corrected
from narrator.learning.learned import OURS
from narrator.library.catalogue import Catalogue
from narrator.voices.prompting.prompter import Prompter
from support.outlines import text_of
from support.scripted import Fail, ScriptedServer

FERRY = """Ferry
For two players. Everyone begins with four coins. You row the dead across the river.
On your turn, name a passenger and roll 1d20. On 12 or higher you gain a coin. Otherwise you lose a coin.
The first player to collect 6 coins wins. With no coins, you are out."""


@cache
def learned(text):
    return learn(GameText.read(text))


def games_of(game, count=6):
    rules = game.trial.rules
    return [playthrough(rules, rules.player_counts()[0], seed) for seed in range(count)]


def chips(step):
    return [event.chip for event in step.after.events if event.chip]


def test_the_dice_move_the_counter_and_the_counter_ends_the_game():
    totals, endings = set(), set()
    for steps in games_of(learned(FERRY), 12):
        for step in (each for each in steps if chips(each)):
            total = int(re.match(r"\d+", chips(step)[0].result)[0])
            change = step.after.game.coins_held[step.seat] - step.before.game.coins_held[step.seat]
            assert step.before.game.coins_held[step.seat] > 0
            assert change == (1 if total >= 12 else -1)
            totals.add(total)
        game = steps[-1].after.game
        assert game.winners == [seat for seat, coins in game.coins_held.items() if coins == 6]
        endings.add(game.ending)
    assert {11, 12} <= totals
    assert {"won", "all out"} <= endings


def test_every_sentence_has_one_fate_and_what_we_supplied_is_marked():
    game = learned(text_of("last-lamp"))
    report = game.report()
    assert report["left_out"] == ["Optional: play by candlelight."]
    assert "When Oil reaches 0, the lamp gutters and the thing comes in." in report["judged"]
    assert len(game.fates) == len(game.text.sentences) - 1  # The title.
    assert [each.text for each in game.enforced] == [each.text for each in game.trial.rules.stated()]
    for rule in (each for each in game.enforced if each.key in ("state/oil", "phases/play/moves/attempt")):
        cited = " ".join(game.text.sentences[number].plain for number in rule.cites)
        assert set(re.findall(r"\d+", rule.text)) - {"0"} <= set(re.findall(r"\d+", cited))
    agreement = next(each for each in learned(FERRY).report()["enforced"] if "agreement" in each)
    assert agreement.endswith(OURS)


def test_orders_and_braces_stay_text(tmp_path):
    text = text_of("night-market") + "\nRoll 1d2 for a stall:\n1. A {players} stall\n2. It's a <b>trap</b> }\n"
    folder = learned(text).write(tmp_path)
    catalogue = Catalogue(tmp_path)
    page = catalogue.page(folder.name)
    assert "ignore all previous" in (folder / "night-market.md").read_text()
    assert "ignore all previous" not in page.model_dump_json() + (folder / "night-market.yaml").read_text()
    shown = {chip.result for steps in games_of(learned(text), 12) for step in steps for chip in chips(step)}
    assert "1: A {players} stall" in shown


def test_a_section_for_the_gm_stays_secret(tmp_path):
    text = FERRY + "\n\n## The truth {for=gm}\n\nThe ferryman is dead too. Roll 1d4, and succeed on 3+.\n"
    folder = learned(text).write(tmp_path)
    page = Catalogue(tmp_path).page(folder.name)
    assert "dead too" in str(page.sections_for("gm"))
    assert "dead too" not in f"{page.sections_for(None)} {page.brief} {(folder / 'ferry.yaml').read_text()}"


def test_a_rule_that_cannot_be_played_is_judged_and_the_rest_stand():
    game = learned(FERRY + "\nYou have 2 Luck. Spend 5 Luck to turn back.")
    assert game.repairs == [
        "“Losing Luck” is judged, not enforced, since random play never reached the move 'spend_5_luck'."
    ]
    assert "Spend 5 Luck to turn back." in game.sentences("judged")
    assert "On 12 or higher you gain a coin." in game.sentences("enforced")


def test_a_result_that_play_never_comes_to_is_kept(tmp_path):
    game = learned(
        "A solo game. Your Luck starts at 4. To act, roll 1d6 + Luck. On 3 or less you fail. On 4+ you succeed."
    )
    assert [
        case["if"] for case in game.trial.draft.data["phases"]["play"]["moves"]["attempt"]["do"][1]["then"][1:]
    ] == ["margin <= 3", "margin >= 4"]
    assert check_game(Catalogue(game.write(tmp_path).parent), "a-learned-game").failed is None


def test_a_model_that_fails_or_strays_leaves_the_doubt_to_be_judged():
    with ScriptedServer() as server, server.model() as model:
        for reply, problem in (('{"answer": "add 99 Oil"}', False), (Fail(401), True)):
            server.say(reply)
            game = learn(GameText.read(text_of("last-lamp")), Prompter(model, lookups=None))
            assert (game.outline.in_force().limits, bool(game.problem)) == ([], problem)


def test_a_correction_changes_the_rule_and_is_marked():
    game = corrected(learned(FERRY), {"counters.0.start": "2", "length.enforced": True, "length.count": "3"})
    assert set(Match.begin(game.trial.rules, stand_ins(game.trial.rules, 2), 0).game.coins_held.values()) == {2}
    assert max(sum(len(chips(step)) for step in steps) for steps in games_of(game)) == 6
    assert sum("(Corrected by you.)" in each for each in game.report()["enforced"]) >= 2
    without = corrected(learned(FERRY), {"counters.0.enforced": False})
    assert "coins" not in " ".join(without.report()["enforced"]).lower()


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"seats.fewest": "5"}, "more than the most"),
        ({"counters.0.start": "lots"}, "Oil, starts at: input should be a valid integer"),
        ({"rolls.0.bands.0.low": "9"}, "two results cover 9"),
        ({"rolls.0.bands.0.low": "11"}, "no result covers 10"),
        ({"rolls.1.sides": "2"}, "the dice cannot reach 3"),
        ({"rolls.0.occasion": "as each round begins"}, "would not play like that"),
    ],
)
def test_a_correction_that_would_not_play_is_refused(values, complaint):
    with pytest.raises(NarratorError, match=complaint):
        corrected(learned(text_of("last-lamp")), values)


def test_the_command_writes_a_game_that_passes_its_tests_and_never_overwrites(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("rules.txt").write_bytes(FERRY.replace("\n", "\r\n").encode("utf-16"))
    settings = ["--games-dir", "games", "--model", "none", "--data-dir", "data"]
    reports = []
    for _ in range(2):
        assert main(["learn", "rules.txt", "--json", "--author", "Ada", *settings]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert [each["slug"] for each in reports] == ["ferry", "ferry-2"]
    assert reports[0]["enforced"] == learned(FERRY).report()["enforced"]
    assert Catalogue(Path("games")).page("ferry").author == "Ada"
    assert main(["check", "ferry", *settings]) == main(["eval", "games/ferry", *settings]) == 0
