"""What is believed of a model's answers about a premise, and how the story then opens."""

import pytest

from narrator.story.premise import Premise, Reading
from narrator.story.sides import Sides
from support.directing import OPEN, names, written


def sides(text, setting="", **reading):
    premise = Premise(text=text, characters={"p": "A diver."}, setting=setting, names={"p": "Ines"}, adventure=OPEN)
    return Sides(premise, Reading(**reading))


@pytest.mark.parametrize(
    ("company", "asked"),
    [("Burr, Ines's dog", ["Burr"]), ("Pa and Burr", ["Pa", "Burr"]), ("none; Ines is alone", []), ("Bertil", [])],
)
def test_only_someone_whom_the_players_wrote_is_asked_about(company, asked):
    assert sides("Pa and I set out with Burr.", company=company).might_come_along() == asked


def test_whoever_is_against_the_heroes_in_secret_is_not_shown_to_be_until_the_twist():
    reading = {"threat": "Mielke", "people": ["Crane"], "against": {"Mielke": 1, "Crane": 0.97}}
    tell = written("I must hide from Mielke.", "Secret: Crane has given the Stasi a key.", **reading)
    assert tell.stage.find("person", "Crane").memo.stance is None
    assert "I have given the Stasi a key." in tell(turn="twist")
    assert tell.stage.find("person", "Crane").memo.stance == "foe"


def test_a_traitor_whom_the_secret_calls_by_their_trade_is_not_made_the_threat():
    notes, reading = (
        "Hugo is the butler. Secret: the butler is a traitor.",
        {"people": ["Hugo"], "against": {"Hugo": 0.95}},
    )
    stage = written("I must find the idol. Hugo helps me.", notes, goal="find the idol", **reading).stage
    assert stage.threat.name == "time"


@pytest.mark.parametrize(
    ("threat", "is_felt"), [("the mannequins", True), ("the reactor dying", True), ("the debts", False)]
)
def test_a_threat_that_the_vocabulary_lacks_can_still_come_to_the_climax(threat, is_felt):
    tell = written(f"I must get out, with {threat} to think of.", goal="get out", threat=threat)
    assert ("is at its height" in tell(turn="climax")) == is_felt


@pytest.mark.parametrize(("odds", "present"), [(0.8, ["Pa"]), (0.3, [])])
def test_someone_comes_along_if_the_model_stands_by_it(odds, present):
    reading = {"companions": ["Pa"], "who": {"Pa": "a man; a rancher; with Ines"}, "along": {"Pa": odds}}
    assert names(written("Me and Pa have to get the cattle back.", **reading).stage.present) == present


def test_neither_the_enemy_nor_the_weather_nor_whoever_is_sought_is_company():
    along, text = dict.fromkeys(["Rook", "the storm", "Ada"], 0.9), "I must find Ada in the storm before Rook does."
    assert written(text, goal="find Ada", threat="Rook", along=along).stage.present == []


@pytest.mark.parametrize(("odds", "threat"), [(0.49, "time"), (0.95, "the Council")])
def test_someone_is_the_threat_if_the_model_stands_by_it(odds, threat):
    text, reading = "I must undo the spell before the Council comes.", {"against": {"the Council": odds}}
    assert written(text, goal="undo the spell", threat="the Council", **reading).stage.threat.name == threat


def test_a_second_enemy_is_not_met_as_a_helper():
    reading = {"threat": "Dubois", "people": ["Colette"], "against": {"Dubois": 0.97, "Colette": 0.93}}
    tell = written("I must outwit Dubois.", "Colette is after it too.", place="the square", **reading)
    tell(turn="opening")
    assert tell.stage.trouble.name == "Colette stands in the way."


def test_whoever_is_one_of_an_escorted_group_comes_with_it():
    goal = "get the six children across the gorge"
    tell = written(f"I must {goal}.", "The youngest child, Milo, wanders.", goal=goal, people=["Milo"])
    assert names(tell.stage.present) == ["the six children", "Milo"]


def test_a_pet_is_one_companion_and_no_luggage():
    reading = {"hero_has": ["a parrot", "Biscuit"], "along": {"Biscuit": 0.9}}
    stage = written("I must go.", hero="A cabin girl with a parrot called Biscuit.", **reading).stage
    assert (names(stage.present), stage.all("thing")) == (["Biscuit"], [])


def test_where_the_heroes_set_out_from_is_not_where_they_are_bound():
    text = "The Queen has taken Odo to the reed hall. I set out from Withy Landing to bring him home."
    reading = {"bound_for": "Withy Landing", "place": "the fen", "start": "Withy Landing"}
    stage = written(text, goal="bring Odo home", last_scene="the reed hall", **reading).stage
    assert (stage.place.name, stage.lair.name) == ("Withy Landing", "the reed hall")


def test_what_has_only_to_be_docked_is_no_prize():
    goal = "get the ship docked at Kepler Station"
    tell = written(f"I must {goal}.", goal=goal, vehicle="the ship", start="in space, near Kepler Station")
    assert (names(tell.stage.convoy), tell.stage.place.name) == (["the ship"], "space")
    assert "the ship." not in tell(turn="climax")


@pytest.mark.parametrize("seed", range(8))
def test_a_story_opens_on_its_own_trouble_and_not_on_a_stock_stranger(seed):
    reading = {"goal": "win the derby", "place": "the fair", "bystander": "a vendor"}
    tell = written("I must win the derby.", hero="A mechanic with a wrench.", seed=seed, **reading)
    tell(turn="opening")
    assert [(beat.kind, bool(beat.ask)) for beat in tell.past[-1].beats[1:]] == [("omens", True), ("beginnings", True)]


@pytest.mark.parametrize(("threat", "stance"), [("the police", "foe"), ("the apprentice", "foe"), ("the ice", None)])
def test_a_word_that_only_ends_like_the_weather_has_a_will(threat, stance):
    assert written(f"I must outrun {threat}.", threat=threat).stage.threat.memo.stance == stance


def dam():
    goal = "convince rancher Abigail Crowe to open her dam"
    reading = {"people": ["Abigail Crowe"], "place": "the town", "last_scene": "the town"}
    tell = written(f"I must {goal}, or the town dies.", goal=goal, **reading)
    tell(turn="opening")
    return tell


def test_whoever_has_to_be_talked_round_answers_and_is_faced_where_they_are():
    tell = dam()
    tell("I walk to the ranch", is_talk=True)
    tell("I put the letter in Abigail's hands.", outcome="success")
    assert "Abigail Crowe" in [beat.speaker for beat in tell.past[-1].beats]
    tell(turn="climax")
    assert (tell.stage.place.name, names(tell.stage.present).count("Abigail Crowe")) == ("the ranch", 1)


def test_a_town_is_nobody_whatever_the_model_calls_a_bystander():
    tell = written("I must dig.", "Karsalt is a company town.", bystander_name="Karsalt")
    assert tell.stage.all("person") == []


def test_a_goal_does_not_list_some_of_a_group():
    goal = "bring out the three trapped miners Petra, Old Jory, and Wick"
    assert written(f"I must {goal}.", goal=goal).stage.goal.name == "bring out the three trapped miners"


def test_the_enemy_is_not_who_it_is_all_for():
    reading = {"threat": "the landlord", "for_whom": "the landlord", "against": {"the landlord": 0.91}}
    assert "for_whom" not in written("I must hide a goose from the landlord.", **reading).stage.props


def test_whoever_has_to_be_got_ashore_is_at_hand_and_no_prize():
    goal = "get the father ashore at Blackfriars"
    tell = written("We must get our father ashore at Blackfriars.", goal=goal, place="the booth")
    assert names(tell.stage.present) == ["the father"]
    assert "father ashore." not in tell(turn="climax")


def test_to_arrive_with_a_companion_is_not_to_have_met_whoever_lives_there():
    reading = {"people": ["Lark"], "place": "the town", "places": ["the inn"], "along": {"Tack": 0.9}}
    tell = written("Tack and I must get the barge back.", "Lark lives at the inn.", **reading)
    tell("I walk to the inn with Tack at my heels", outcome="success")
    assert names(tell.stage.present) == ["Tack", "Lark"]
