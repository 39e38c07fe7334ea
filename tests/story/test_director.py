"""The director alone: a stage and a moment in, beats and changes out."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core import Adventure
from narrator.story.knowledge import in_their_own_words
from narrator.story.lists import lists
from narrator.story.outset import Outset
from narrator.story.premise import Premise, Reading
from narrator.story.script import Script
from narrator.story.sequel import carried_over
from narrator.story.slots import SLOTS, Ground
from narrator.story.stage import FULL_CLOCK, Note, Stage
from support.directing import OPEN, PREMISE, READING, Telling, names, written


def test_the_stage_is_set_with_what_the_players_wrote_and_nothing_that_they_did_not():
    stage = Telling().stage
    assert names([stage.goal, stage.threat, stage.place]) == ["find Tomas", "the Tide Guild", "the quay"]
    assert names(stage.held_by("p", "thing")) == ["a lantern"]
    assert names(stage.all("person")) == ["Pell", "Tomas", "Old Nan"]
    assert names(stage.present) == stage.voiceless == ["Pell"]


def test_without_a_model_the_goal_is_still_the_players():
    premise = Premise(
        text="We must stop the flood, or else.", characters={}, setting="", names={"p": "A"}, adventure=OPEN
    )
    assert Stage().after(Outset(premise, Reading()).notes()).goal.name == "stop the flood"


def test_every_slot_in_the_lists_exists():
    slots = {slot for patterns in lists().beats.values() for each in patterns for slot in each.slots}
    assert slots == set(SLOTS)


LINES = ["I swing the lantern", "I bribe him", "I walk to the Eel Stairs", "I bandage it", "I run to the mill", ""]
MOMENTS = [{"outcome": "success"}, {"outcome": "failure"}, {"is_talk": True}, {"turn": "onward"}, {"turn": "lull"}]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 999), st.booleans(), st.lists(st.tuples(*map(st.sampled_from, (LINES, MOMENTS))), max_size=30))
def test_whatever_is_played_failures_cost_and_the_story_keeps_to_its_facts(seed, open_road, turns):
    tell = Telling(seed, OPEN if open_road else Adventure())
    told = [tell(turn="opening")]
    for line, moment in turns:
        before = tell.stage
        told.append(tell(line, **moment))
        if moment.get("outcome") == "failure":
            assert tell.stage.notes != before.notes
        assert 0 <= tell.stage.threat.memo.clock < FULL_CLOCK
        assert "Tomas" not in names(tell.stage.present)
    told += [tell(turn="twist"), tell(turn="climax")]
    assert not any("Pell" in beat.mentions and beat.speech for each in tell.past for beat in each.beats)
    assert not any(stock in " ".join(told) for stock in ("thief runs", "Snakes", "idol", "museum", "{"))
    assert "the Tide Guild" in told[-1]
    speeches = [beat.speech for each in tell.past for beat in each.beats if beat.speech and beat.kind != "truths"]
    assert len(speeches) == len(set(speeches))
    assert "find Tomas" in tell.stage.trouble.name


@pytest.mark.parametrize("seed", range(5))
def test_a_success_opens_a_way_and_going_there_moves_the_scene(seed):
    tell = Telling(seed)
    tell(turn="opening")
    assert "the Eel Stairs" in tell("I force my way on", outcome="success")
    assert names(tell.stage.threads) == ["follow the trail to the Eel Stairs"]
    assert "Old Nan" in tell("I walk to the eel stairs", is_talk=True)
    assert (tell.stage.place.name, tell.stage.threads) == ("the Eel Stairs", [])
    assert tell.stage.trouble.name == "Old Nan could help, if won over."
    assert names(tell.stage.present) == ["Pell", "Old Nan"]


def test_what_a_line_takes_or_hands_over_changes_hands():
    tell = Telling()
    tell("I grab the brass key from the hook", outcome="success")
    tell("I take a closer look", outcome="success")
    tell("I snatch the ledger", outcome="failure")
    assert {"the brass key", "a closer look", "the ledger"} & {note.name for note in tell.stage.notes.values()} == {
        "the brass key"
    }
    tell("I give Pell my lantern", is_talk=True)
    assert "a lantern" not in names(tell.stage.all("thing"))


@pytest.mark.parametrize(("pace", "questions"), [("fast", 4), ("usual", 5), ("slow", 8)])
def test_a_threat_that_is_ignored_draws_nearer_at_the_tables_pace(pace, questions):
    tell = Telling(pace=pace)
    told = [tell("Is it raining?", is_talk=True) for _ in range(questions)]
    assert ["Tide Guild" in each for each in told] == [False] * (questions - 1) + [True]
    assert tell.stage.threat.memo.clock == 1


@pytest.mark.parametrize(
    ("won", "told", "next_goal"),
    [
        (True, "Ines has managed to find Tomas", "stop the Tide Guild from striking back"),
        (False, "Ines has failed to find Tomas", "find Tomas"),
    ],
)
def test_the_ending_settles_the_goal_and_the_people_and_a_sequel_takes_them_up(won, told, next_goal):
    tell = Telling()
    ending = tell(turn="ending", won=won)
    assert told in ending
    assert "In Pell, Ines has a friend for life." in ending
    sequel = Stage().after(carried_over(tell.stage))
    assert (sequel.goal.name, names(sequel.present), names(sequel.all("thing"))) == (
        next_goal,
        ["Pell", "Tomas"][: 1 + won],
        ["a lantern"],
    )


def test_whoever_the_notes_put_at_the_first_place_is_there_though_the_model_missed_them():
    setting = "Bo Tarn waits on the quay. He saw the Tide Guild's boat.\nOld Nan knows what lies under the quay."
    tell = Telling(premise=replace(PREMISE, setting=setting))
    assert "Bo Tarn" in tell(turn="opening")
    assert names(tell.stage.present) == ["Pell", "Bo Tarn"]


def test_a_sentence_about_him_is_not_about_whoever_it_names():
    premise = replace(PREMISE, setting="Bo Tarn mends nets. He hates Old Nan.")
    assert (premise.about("Old Nan"), len(premise.about("Bo Tarn"))) == ([], 2)


def test_an_enemy_who_is_talked_round_no_longer_stands_against_the_hero():
    tell = Telling().meets("Rook", "foe", "Rook bars the way.")
    tell("I persuade him that the Guild will never pay", outcome="success")
    assert tell.past[-1].beats[0].upshot == "Rook gives in."
    assert tell.stage.find("person", "Rook").memo.stance == "wary"


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("He saw them load the bell.", "I saw them load the bell."),
        ("Bo Tarn mends nets, and knows that the bell is in the mill.", "The bell is in the mill."),
        ("Bo knows who took it.", "I know who took it."),
        ("Quill is behind it all.", "Quill is behind it all."),
        ("Bo Tarn knows that his brother did it.", ""),
        ("Quill knows that Bo Tarn lied.", ""),
        ("Bo Tarn owes Quill money.", ""),
    ],
)
def test_what_someone_knows_is_put_in_their_mouth_where_that_is_safe(sentence, said):
    assert in_their_own_words("Bo Tarn", sentence) == said


@pytest.mark.parametrize("seed", range(12))
def test_someone_who_has_just_been_left_behind_does_not_turn_up(seed):
    tell = Telling(seed)
    tell("I walk to the eel stairs", is_talk=True)
    assert "Old Nan" not in tell("I walk to the market", is_talk=True)


def test_going_to_a_part_of_this_place_is_no_new_scene():
    tell = Telling()
    tell("I climb to the top of the crane", outcome="success")
    assert tell.stage.place.name == "the quay"


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("I pedal a stolen tricycle to the Eel Stairs", "the Eel Stairs"),
        ("I paddle across the bay to the old fort", "the old fort"),
        ("I look across the bay to the old fort", "the quay"),
        ("I send word to the Eel Stairs", "the quay"),
        ("“Have you been to the Eel Stairs”", "the quay"),
    ],
)
def test_any_way_of_getting_there_moves_the_scene(line, place):
    tell = Telling()
    tell(line, outcome="success")
    assert tell.stage.place.name == place


@pytest.mark.parametrize("seed", range(12))
def test_failing_to_persuade_costs_no_hurt_and_nothing_dropped(seed):
    tell = Telling(seed)
    assert tell("I beg the crowd for help", outcome="failure")
    assert (names(tell.stage.held_by("p", "thing")), tell.stage.held_by("p", "condition")) == (["a lantern"], [])


@pytest.mark.parametrize("seed", range(6))
def test_no_trail_leads_away_from_where_the_goal_is(seed):
    tell = Telling(seed)
    tell.stage = tell.stage.after([Note.of("place", "the guildhall", standing="here", stance="foe")])
    tell("I search the shelves", outcome="success")
    assert tell.stage.threads == []


def test_the_players_enemy_comes_to_a_showdown_that_the_rules_have_placed():
    tell = Telling(adventure=Adventure(goal="win the acorn", place="the grotto"))
    assert "face to face with the head of the Tide Guild" in tell(turn="climax")
    assert (tell.stage.place.name, names(tell.stage.present)) == (
        "the grotto",
        ["Pell", "the head of the Tide Guild"],
    )


def test_naming_the_place_for_the_first_time_leaves_nobody_behind():
    stage = Stage().after([Note.of("person", "Rook", standing="here"), Note.of("place", "the mill", standing="here")])
    assert names(stage.present) == ["Rook"]


def test_a_hero_whom_the_model_overlooked_still_has_their_things():
    heroes = {**PREMISE.characters, "q": "A singer with a small pistol, a bad temper and a taste for gin."}
    premise = replace(PREMISE, characters=heroes, names={"p": "Ines", "q": "Odette"})
    assert names(Stage().after(Outset(premise, READING).notes()).held_by("q", "thing")) == ["a small pistol"]


def test_someone_who_is_only_in_the_notes_is_no_companion():
    stage = Stage().after(Outset(PREMISE, READING.model_copy(update={"companions": ["Old Nan"], "people": []})).notes())
    assert (names(stage.all("person")), stage.present) == (["Old Nan", "Pell", "Tomas"], [])


@pytest.mark.parametrize("line", ["I bribe the porter with my lantern", "I offer him my lantern"])
def test_a_bribe_that_works_is_spent(line):
    tell = Telling()
    tell(line, outcome="success")
    assert "a lantern" not in names(tell.stage.held_by("p", "thing"))


def test_a_sequel_does_not_begin_in_the_enemys_lair():
    tell = Telling()
    tell.stage = tell.stage.after([Note.of("place", "the guildhall", standing="away", stance="foe")])
    for turn in ("opening", "climax", "ending"):
        tell(turn=turn, won=True)
    assert tell.stage.place.name != "the quay"
    sequel = Stage().after(carried_over(tell.stage))
    assert (sequel.place.name, names(sequel.present)) == ("the quay", ["Pell", "Tomas"])


@pytest.mark.parametrize("seed", range(6))
def test_no_trinket_is_added_to_the_rewards_of_a_game_with_its_own_scenes(seed):
    tell = Telling(seed, Adventure())
    tell.stage = replace(tell.stage, props={"finds": ["a loaf"], "clues": ["a note"]})
    tell("I search the shelves", outcome="success")
    assert names(tell.stage.all("thing")) == ["a lantern"]


@pytest.mark.parametrize(
    ("line", "fate", "standing", "speaks"),
    [
        ("I punch him", "", "here", True),
        ("I slip by unseen", "", "away", False),
        ("I kill Rook", "", "gone", False),
        ("I punch him", "He goes over the rail.", "gone", False),
    ],
)
def test_what_becomes_of_an_enemy_follows_the_deed(line, fate, standing, speaks):
    tell = Telling().meets("Rook", "foe", "Rook bars the way.")
    assert ("Rook" in tell(line, fate, outcome="success")) == speaks
    assert tell.stage.find("person", "Rook").memo.standing == standing


@pytest.mark.parametrize("crowd", ["the dockers", "Rook's dockers"])
def test_a_crowd_speaks_through_one_of_its_number(crowd):
    tell = Telling().meets(crowd, "foe", "The dockers bar the way.")
    assert re.match(f"One of {crowd} (stands|looks) ", tell("I plead with them", outcome="success"))


@pytest.mark.parametrize("seed", range(20))
def test_a_wildfire_hires_nobody_and_makes_no_speech(seed):
    premise = replace(PREMISE, text="The wildfire is coming. I must find Tomas. I start on the quay.")
    tell = Telling(seed, premise=premise, threat="the wildfire")
    told = [tell(turn="opening"), *(tell("I persuade him", outcome="success") for _ in range(6))]
    told += [tell("I beg", outcome="failure"), tell(turn="twist"), tell(turn="climax")]
    assert not re.search(r"(?:serves?|for|sent by|tell|offer|with|orders from) the wildfire(?! out)", " ".join(told))


def test_a_secret_of_the_notes_is_given_away_once_by_someone_who_is_won_over():
    premise = replace(PREMISE, setting="The Tide Guild is deep in debt.")
    tell = Telling(premise=premise)
    told = [tell.meets(name, None, f"{name} is afraid.")("I reassure her", outcome="success") for name in ("Vi", "Jo")]
    assert ["deep in debt" in each for each in told] == [True, False]


def test_a_place_that_someone_tells_of_is_where_the_trail_leads():
    premise = replace(PREMISE, setting="Bo Tarn waits on the quay. He knows that Tomas is held at the Eel Stairs.")
    tell = Telling(premise=premise)
    tell(turn="opening")
    tell("Bo, where is Tomas?", is_talk=True)
    assert names(tell.stage.threads) == ["follow the trail to the Eel Stairs"]


@pytest.mark.parametrize(
    ("line", "is_here"),
    [("I shake Old Nan awake", True), ("I tell him that Old Nan lied", False), ("I pick Old Nan's lock", False)],
)
def test_whoever_a_deed_is_done_to_is_here(line, is_here):
    tell = Telling()
    tell(line, outcome="success")
    assert ("Old Nan" in names(tell.stage.present)) == is_here


def test_an_ending_alone_does_not_reach_a_goal_that_nobody_went_after():
    tell = Telling(adventure=Adventure(goal="help", place="the green"))
    tell(turn="ending", won=True)
    assert not tell.stage.is_won


def test_a_mystery_that_is_solved_says_what_the_answer_is():
    setting = "It rains.\nBo knows that Quill drowned Tomas."
    premise = replace(PREMISE, text="I must learn who drowned Tomas.", setting=setting)
    told = Telling(premise=premise, goal="learn who drowned Tomas")(turn="reckoning", won=True)
    assert told.startswith("The truth is out. Quill drowned Tomas.")


@pytest.mark.parametrize("seed", range(8))
def test_the_players_own_people_come_on_before_any_stranger_and_nobody_comes_to_a_deserted_ship(seed):
    peopled = Telling(seed, premise=replace(PREMISE, setting="Mr. Finch owes the Guild money."), people=["Mr. Finch"])
    assert "Mr. Finch" in peopled(turn="opening")
    alone = Telling(seed, premise=replace(PREMISE, text=f"I am alone here. {PREMISE.text}", setting=""))
    told = [alone(turn="opening"), *(alone("I push on", outcome=each) for each in ["success", "failure"] * 4)]
    assert not re.search("called|Someone|Somebody|people|party", " ".join([*told, alone(turn="twist")]))


def test_a_nameless_enemy_turns_out_to_be_someone_who_has_been_met():
    premise = replace(PREMISE, text="I must learn who robbed me, on the quay, and the thief is clever.", setting="")
    tell = Telling(premise=premise, goal="learn who robbed me", threat="the thief").meets("Rook", "friend", "Rain.")
    tell.stage = tell.stage.after([Note.of("place", "the mill", standing="here")])
    assert "is the thief. It is Rook." in tell(turn="climax")


def test_the_climax_is_where_the_notes_say_that_the_prize_is():
    tell = Telling(
        premise=replace(PREMISE, setting="Tomas is in a cage on deck 9.\nThe Guild drinks at the Eel Stairs.")
    )
    tell(turn="climax")
    assert tell.stage.place.name == "deck 9"


def test_the_story_starts_where_its_writer_says_whatever_the_model_took_for_the_start():
    tell = written("Rats hold the loft. It starts at dusk on her own doorstep.", place="the loft")
    assert (tell.stage.place.name, names(tell.stage.all("place"))) == ("the doorstep", ["the loft", "the doorstep"])


def test_the_notes_people_are_found_by_their_titles_and_a_dated_place_is_nobody():
    setting = "Little Marsh, 1953. Ask Sergeant Oakes about it. My pilot Yara is asleep."
    tell = written("I must win.", setting, people=["Little Marsh"])
    assert names(tell.stage.all("person")) == ["Sergeant Oakes", "Yara"]


def test_what_has_to_be_delivered_is_carried_to_where_it_is_due_and_left_there():
    goal = "deliver the letter to the hermit on the cliff"
    tell = written(f"I must {goal}, in spite of Rook.", goal=goal, threat="Rook", place="town")
    for _ in range(4):
        tell("I leap with the letter", outcome="failure")
    assert names(tell.stage.all("thing")) == ["the letter"]
    assert re.match(r"It [a-z ]+ on the cliff\.", tell(turn="climax"))
    tell(turn="reckoning", won=True)
    assert tell.stage.all("thing") == []


@pytest.mark.parametrize(
    ("text", "ask"),
    [("Rook has framed Bea.", "What is the happy ending for Bea?"), ("Rook killed Bea.", "What is the happy ending?")],
)
def test_the_ending_turns_to_whoever_it_was_all_for_if_they_live(text, ask):
    tell = written(f"{text} I must expose him.", goal="expose him", for_whom="Bea", threat="Rook")
    tell(turn="reckoning", won=True)
    assert tell.past[-1].beats[0].ask == ask


def test_what_someone_owns_is_not_that_person():
    tell = written("I must steal Bea's contract from Rook.", goal="steal Bea's contract", for_whom="Bea", threat="Rook")
    tell(turn="reckoning", won=True)
    assert names(tell.stage.all("thing")) == ["Bea's contract"]
    assert tell.stage.find("person", "Bea").memo.stance is None


@pytest.mark.parametrize("seed", range(6))
def test_the_guards_that_the_players_posted_are_the_first_in_the_way(seed):
    tell = written("I must cross. Rook's two hounds guard the ford.", seed=seed, goal="cross", threat="Rook")
    assert "no way on but past Rook's two hounds" in tell("I walk to the mill", is_talk=True)
    assert names(tell.stage.present) == ["Rook's two hounds"]
    tell("I sneak by", outcome="success")
    assert "Rook's two hounds" not in names(tell.stage.present)


@pytest.mark.parametrize("seed", range(10))
def test_a_story_with_no_villain_is_given_none(seed):
    tell = written("Ines helps a shy boy make a friend.", seed=seed, goal="make a friend", for_whom="a shy boy")
    told = [tell(turn="opening"), *(tell("I hum", outcome=each) for each in ["success", "failure", "failure"] * 4)]
    told += [tell(turn="twist"), tell(turn="climax"), tell(turn="ending", won=bool(seed % 2))]
    assert "help a shy boy make a friend" in told[-1]
    assert not re.search(r"enemy|(?:from|to|by|of) time\b(?! which)", " ".join(told))


@pytest.mark.parametrize("seed", range(8))
def test_heroes_who_go_unnoticed_are_not_spoken_to_or_hunted_by_the_players_people(seed):
    tiny, text = replace(OPEN, unnoticed=True), "Bea has lost a ring, and Rook wants it. I must find the ring."
    read = {"goal": "find the ring", "for_whom": "Bea", "threat": "Rook", "people": ["Otis"]}
    tell = written(text, "Otis hates rain.", adventure=tiny, seed=seed, **read)
    assert "Bea is " in tell(turn="opening")
    for turn in ("onward", "twist", "onward", "climax"):
        tell(turn=turn)
    speeches = [beat for each in tell.past for beat in each.beats if beat.speech]
    assert not any(re.match("Bea|Otis|Rook", beat.text) or "orders" in beat.text for beat in speeches)


def test_no_new_trouble_comes_just_before_the_rules_give_a_rest():
    tell = Telling(adventure=replace(OPEN, respite=True))
    tell("I run to the mill", outcome="success")
    assert (tell.stage.place.name, tell.stage.trouble) == ("the mill", None)


def test_someone_can_be_won_over_by_a_good_turn_and_by_what_they_are():
    tell = Telling()
    tell.stage = tell.stage.after([Note.of("person", "Vi", "Vi, a ferrywoman: tired", standing="here")])
    tell("I mend the ferrywoman's oar", outcome="success")
    assert tell.stage.find("person", "Vi").memo.stance == "friend"


def test_an_enemy_whom_a_deed_is_done_to_is_here():
    tell = written("I must stop Rook.", goal="stop Rook", threat="Rook")
    tell("I punch Rook", outcome="failure")
    assert names(tell.stage.present) == ["Rook"]


def test_a_secret_of_the_notes_is_kept_for_the_twist():
    tell = written("I must stop Rook.", "Secret: Rook is my father.", goal="stop Rook", threat="Rook")
    assert "father" not in tell.meets("Vi", None, "Vi is afraid.")("I reassure her", outcome="success")
    assert "I am your father." in tell(turn="twist")


def test_an_enemy_who_cannot_leave_is_gone_to():
    tell = written("I must stop Rook.", "Rook can't leave his cell.", goal="stop Rook", threat="Rook", place="town")
    tell(turn="climax")
    assert tell.stage.place.name == "Rook's cell"


@pytest.mark.parametrize("seed", range(10))
def test_a_debt_is_never_run_into(seed):
    tell = written("I must pay the debt.", seed=seed, goal="pay up", threat="the debt")
    told = [tell(turn=turn) for turn in ("opening", "onward", "onward", "twist", "onward", "climax")]
    assert "the debt" not in " ".join(told).replace("pay the debt", "")


def test_advice_that_is_followed_at_the_climax_pays_off():
    tell = written("I must stop Rook.", goal="stop Rook", threat="Rook")
    tell.stage = tell.stage.after([Note.of("thread", "try flattery on Rook", standing="here")])
    tell(turn="climax")
    assert [tell(line, outcome="success") for line in ("I hit Rook", "I flatter Rook")] == ["", "That was good advice."]


@pytest.mark.parametrize(
    ("text", "read", "threat"),
    [
        ("I must win. Raiders called the Tax live here.", "the raiders called the Tax", "the Tax"),
        ("I must win. Lord Vo has sent his assassins.", "Lord Vo's assassins", "Lord Vo"),
        ("I must win. Lord Vo's assassins are out.", "the assassins", "Lord Vo"),
        ("I must win. Someone keeps sending notes.", "the notes", "the hidden enemy"),
        ("I must win, and must not talk to Mr. Stoat.", "the cold stove", "Mr. Stoat"),
        ("I must win for a boy who is shy.", "", "time"),
    ],
)
def test_the_threat_is_whoever_is_behind_it(text, read, threat):
    assert written(text, goal="win", threat=read).stage.threat.name == threat


@pytest.mark.parametrize(
    ("text", "goal"),
    [("I must fetch a part from the dam.", "fetch a part from the dam"), ("I ride to the dam to win.", "win")],
)
def test_the_story_does_not_begin_where_it_has_to_end(text, goal):
    stage = written(text, goal=goal, place="the dam").stage
    assert names([stage.place, stage.lair]) == ["the road", "the dam"]


def test_a_traitor_of_the_notes_is_unmasked_at_the_twist():
    setting = "The mole is Vance, my teacher, but I don't know that yet."
    tell = written("I must stop Rook.", setting, goal="stop Rook", threat="Rook", people=["Vance"])
    assert "The mole is Vance, your teacher. Vance has been watching" in tell(turn="twist")
    assert [(note.name, note.memo.stance) for note in tell.stage.present] == [("Vance", "foe")]


@pytest.mark.parametrize(("line", "is_freed"), [("I trip the guards", True), ("I let them take Vi, and run", False)])
def test_a_captive_is_freed_by_a_rescue_and_not_by_being_named(line, is_freed):
    tell = Telling()
    taken = Note.of("person", "Vi", standing="gone"), Note.of("thread", "free Vi"), Note.of("trouble", "Vi is taken.")
    tell.stage = tell.stage.after(taken)
    assert ("Vi is shaken, but safe" in tell(line, outcome="success")) == is_freed


def test_what_a_player_wrote_of_themselves_is_said_to_them():
    setting = (
        "Bo waits on the quay. He knew my brother better than I did.\nSecret (I don't know it): our cows are stolen."
    )
    tell = written("I must win.", setting, goal="win", place="the quay")
    tell(turn="opening")
    assert "“I knew your brother better than you did.”" in tell("Bo, who was my brother?", is_talk=True)
    assert "Your cows are stolen." in tell(turn="twist")


@pytest.mark.parametrize("goal", ["win the Cloud Rally", "find the girl trapped in the attic"])
def test_what_is_won_is_listed_only_if_it_is_someone_or_something(goal):
    tell = written(f"I must {goal}.", goal=goal)
    tell(turn="reckoning", won=True)
    assert names(tell.stage.all("thing", "person")) == ["the girl"] * ("girl" in goal)


def test_a_vehicle_and_a_herd_travel_with_the_heroes_and_are_never_dropped():
    tell = written("I must drive the goats to Kars in my truck.", goal="drive the goats to Kars", vehicle="my truck")
    assert names(tell.stage.convoy) == ["the truck", "the goats"]
    for _ in range(8):
        tell("I ram the gate with the truck and the goats", outcome="failure")
    assert names(tell.stage.convoy) == ["the truck", "the goats"]
    assert tell.stage.held_by("p", "thing") == []


@pytest.mark.parametrize(
    ("text", "goal", "vehicle"),
    [("We must steal the ship.", "steal the ship", "the ship"), ("I must find the herd.", "find the herd", "none")],
)
def test_what_has_yet_to_be_got_does_not_travel_with_them(text, goal, vehicle):
    assert written(text, goal=goal, vehicle=vehicle).stage.convoy == []


def test_whoever_is_escorted_is_there_from_the_start_by_their_name():
    tell = written("We must lead a lost calf to the herd.", "The calf is called Moss.", goal="reach the herd")
    assert (tell.stage.goal.name, names(tell.stage.present)) == ("lead Moss to the herd", ["Moss"])


def test_someone_who_is_sought_is_one_person_under_one_name():
    reading = {"goal": "get my partner out", "for_whom": "my partner", "people": ["Bo"]}
    tell = written("i want to get my partner out", "my partner is bo, a sweet man", **reading)
    assert (tell.stage.goal.name, names(tell.stage.all("person"))) == ("get Bo out", ["Bo"])


def test_an_object_of_the_notes_is_carried_once_it_is_handled():
    tell = written("I must wind the clock.", "The crank is under the bed.", objects=["the crank", "the old mill"])
    tell("I look at the crank", outcome="success")
    tell("I roll the crank out", outcome="failure")
    assert tell.stage.all("thing") == []
    tell("I roll the crank out", outcome="success")
    assert names(tell.stage.all("thing")) == ["the crank"]


@pytest.mark.parametrize(
    ("text", "setting", "bound_for", "lair"),
    [
        ("I must find Ada, who is down on Grey Glacier.", "", "Grey Glacier", "Grey Glacier"),
        ("I must find Ada before she is shipped to Edo.", "", "Edo", None),
        ("I must find Ada.", "The way goes from the ford through the pines to the fair.", "", "the fair"),
    ],
)
def test_the_place_that_is_kept_for_the_climax(text, setting, bound_for, lair):
    found = written(text, setting, goal="find Ada", bound_for=bound_for, place="near the ford").stage
    assert (found.place.name, found.lair and found.lair.name) == ("the ford", lair)


def test_a_place_on_the_way_to_the_climax_is_only_passed_through():
    tell = written("I must find Ada on Grey Glacier.", goal="find Ada", bound_for="Grey Glacier", place="the ford")
    assert tell("I walk to the cave", outcome="success", then="climax") == "The way leads on through the cave."
    assert "Grey Glacier" in tell(turn="climax")


def test_whoever_has_to_be_talked_round_is_met_at_the_climax():
    tell = written("I must talk Winter into leaving.", goal="talk Winter into leaving", people=["Winter"])
    assert "stands before Winter" in tell(turn="climax")


def test_a_lost_mystery_does_not_deny_what_was_confessed():
    tell = written("Somebody is robbing us. I must find out who.", goal="find out who is robbing us")
    assert "Well guessed" in tell(turn="climax")
    assert "there is no proof" in tell(turn="reckoning", won=False)


@pytest.mark.parametrize(
    ("text", "read", "threat"),
    [
        ("Our own clan is after us.", "the hunger of their own clan", "the clan"),
        ("A storm is near. Mr. Dorn wants the cargo.", "the storm", "Mr. Dorn"),
        ("mr ade retires soon.", "Mr. Ade's loneliness", "time"),
    ],
)
def test_the_threat_behind_a_models_wording(text, read, threat):
    assert written(f"I must get home. {text}", goal="get home", threat=read).stage.threat.name == threat


def test_nothing_is_improvised_without_a_premise_or_an_open_road():
    tell = written("", adventure=Adventure(goal="help the humans")).meets("a boy", None, "A boy is in tears.")
    assert tell("I comfort the boy", outcome="success").startswith("The boy ")
    assert [(beat.ask, beat.upshot) for beat in tell.past[-1].beats if beat.speech] == [("", "")]


FAIR = "I want to win the pie contest, but Rook has entered too."


def test_the_climax_is_the_players_own_set_piece_and_those_they_met_come_to_it():
    tell = written(FAIR, "Old Nan judges pies.", goal="win the pie contest", threat="Rook", people=["Old Nan"])
    assert "Old Nan" in tell(turn="opening")
    tell("I run to the mill", outcome="success")
    assert tell(turn="climax").startswith("The hour has come for the pie contest.")
    assert tell.stage.place.name == "the pie contest"
    assert {"Rook", "Old Nan"} <= set(names(tell.stage.present))
    assert "Ines has managed to win the pie contest." in tell(turn="reckoning", won=True)


def test_an_occasion_that_is_only_a_deadline_is_not_gone_to():
    tell = written("I must get the ring back before the wedding.", goal="get the ring back", place="the inn")
    tell(turn="opening")
    assert "no other chance before the wedding" in tell(turn="climax")
    assert tell.stage.place.name != "the wedding"
    tell(turn="reckoning", won=True)
    assert "the ring" in names(tell.stage.all("thing"))


@pytest.mark.parametrize("seed", range(3))
def test_whoever_is_won_over_agrees_before_pointing_the_way(seed):
    tell = Telling(seed).meets("Ada", None, "Ada could help, if won over.")
    tell("I beg Ada to lend me her boat", outcome="success")
    agreement, lead = tell.past[-1].beats[:2]
    assert (agreement.kind, agreement.speaker, lead.kind) == ("welcomes", "Ada", "leads")
    assert agreement.start.endswith("agrees to lend Ines her boat.")
    assert lead.goes_on


def test_a_place_is_described_only_on_the_first_visit():
    tell = Telling()
    tell("I walk to the Eel Stairs", is_talk=True)
    assert tell("I walk to the quay", is_talk=True) == "Ines is back on the quay."
    assert not tell.past[-1].beats[0].how


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_lost_for_being_put_on(seed):
    tell = written("I must find Tomas.", hero="A diver with a mask.", seed=seed, goal="find Tomas")
    tell("I tie on my mask, and sneak inside", outcome="failure")
    assert names(tell.stage.all("thing")) == ["a mask"]


@pytest.mark.parametrize(
    ("line", "got"),
    [
        ("I drag the drawing under the lamp", ["the drawing"]),
        ("I carve a whistle, and blow it", ["a whistle"]),
        ("I beg her to lend me her black umbrella", ["the black umbrella"]),
        ("I beg her to give me her word", []),
        ("I carry the lamp carefully", ["the lamp"]),
        ("I drag the table across the door", []),
        ("I carry the boy on my back", []),
    ],
)
def test_what_a_hero_makes_or_takes_along_is_carried(line, got):
    tell = written("I must find Tomas.", adventure=Adventure(), goal="find Tomas")
    tell(line, outcome="success")
    assert names(tell.stage.all("thing")) == got


@pytest.mark.parametrize(
    ("line", "met"),
    [
        ("I tell the judges the whole story", ["the judges"]),
        ("I bribe the fat doorman with a fish", ["the fat doorman"]),
        ("I slip a note into the nurse's pocket", ["the nurse"]),
        ("I dress as the cook, and look for the dog", []),
        ("I eat the crab, and swing the bat", []),
        ("I pick the lock of the guard house", []),
    ],
)
def test_whoever_a_deed_is_done_to_is_here_though_nobody_had_named_them(line, met):
    tell = written("I must find Tomas.", adventure=Adventure(), goal="find Tomas")
    tell(line, outcome="success")
    assert names(tell.stage.present) == met


def test_a_second_failure_in_a_row_opens_another_way():
    tell = Telling().meets("Rook", "foe", "Rook bars the way.")
    assert "the Eel Stairs" not in tell("I climb the wall", outcome="failure")
    assert "the Eel Stairs" in tell("I climb the crane", outcome="failure")
    assert tell.stage.trouble is None
    assert "follow the trail to the Eel Stairs" in names(tell.stage.threads)


def test_a_twist_puts_nothing_in_the_way_of_a_deed_that_was_declared_before_it():
    tell = Telling()
    assert tell(turn="twist", deed_follows=True)
    assert (tell.stage.trouble, tell.stage.threat.memo.clock) == (None, 1)


HIDDEN = "Secret: the doctor, Lena Voss, is hiding the woman in the quarantine bay at her own request."


def test_a_secret_names_no_threat_but_leads_to_the_climax_where_nobody_is_found_too_soon():
    reading = {"goal": "find the woman", "threat": "the doctor, Lena Voss", "place": "the bar"}
    tell = written("A woman has vanished, and I want to find her.", HIDDEN, **reading)
    assert "Voss" not in tell.stage.threat.name + tell(turn="opening")
    tell(turn="twist")
    assert "follow the trail to the quarantine bay" in names(tell.stage.threads)
    assert "The woman must be very near now." in tell(turn="climax")
    assert tell.stage.place.name == "the quarantine bay"
    assert "the woman" not in names(tell.stage.present)


@pytest.mark.parametrize(
    ("premise", "goal", "read", "threat"),
    [
        ("I must make my old boss admit it on the radio.", "make my old boss admit it", "the radio", "the old boss"),
        ("I must get my song played on the radio.", "get the song played", "the radio", "time"),
        ("I must bake it before the grandchildren come.", "bake it", "the grandchildren", "time"),
        ("I must find the boat, which is lost in the fog.", "find the boat", "the fog", "the fog"),
    ],
)
def test_what_could_do_no_harm_is_not_the_threat(premise, goal, read, threat):
    assert written(premise, goal=goal, threat=read).stage.threat.name == threat


def test_notes_in_lower_case_name_their_people_and_whoever_is_driven_comes_along():
    notes = "my brother is benny, he has asthma. big carol runs the roof. nobody knows why"
    goal = "drive my little brother to the ocean"
    stage = written(f"i have to {goal}", notes, goal=goal, for_whom="Benny").stage
    assert (stage.goal.name, names(stage.present)) == ("drive Benny to the ocean", ["Benny"])
    assert names(stage.all("person")) == ["Benny", "Big Carol"]


@pytest.mark.parametrize("line", ["I walk to the mill, and ask for bread", "I stroll into the mill as if I owned it"])
def test_what_follows_in_the_line_does_not_keep_the_scene_from_moving(line):
    tell = Telling()
    tell(line, outcome="success")
    assert tell.stage.place.name == "the mill"


@pytest.mark.parametrize("seed", range(4))
def test_whoever_a_request_is_about_neither_turns_up_nor_answers_it(seed):
    tell = Telling(seed).meets("Ada", None, "Ada could help, if won over.")
    assert "agrees to seat Old Nan and the judge together." in tell(
        "I beg her to seat Old Nan and the judge together", outcome="success"
    )
    assert (names(tell.stage.present), tell.past[-1].beats[0].speaker) == (["Pell", "Ada"], "Ada")


def test_whoever_has_to_be_got_somewhere_comes_along_and_a_herd_that_has_to_be_persuaded_does_not():
    assert names(written("I must get Teo to Kettle Station.", goal="get Teo to Kettle Station").stage.present) == [
        "Teo"
    ]
    assert written("I must get the herd to accept it.", goal="get the herd to accept it").stage.convoy == []


def test_a_calf_makes_no_speech_and_a_heart_is_not_carried():
    hero = "A goose with a kinder heart than she lets on."
    tell = written("I must find the way.", "The calf is called Burr.", hero, goal="find the way", people=["Burr"])
    tell(turn="opening")
    assert not any(beat.speech and "Burr" in beat.mentions for beat in tell.past[0].beats)
    assert tell.stage.all("thing") == []


def test_bad_news_goes_when_the_clock_is_turned_back():
    before = Telling().stage
    changes = [Note.of("threat", "the Tide Guild", "The boats are chained.", clock=1)]
    assert before.after(changes).news
    assert not before.after(changes).after(before.undoing(changes)).news


def test_a_name_in_lower_case_is_addressed_at_the_start_of_a_sentence_too():
    ground = Ground(stage=Telling().stage, adventure=OPEN, players={"p": "big lou"}, seat="p", random=Random(0))
    script = Script(ground=ground, worded=lambda text: text.replace("big lou is", "you are"))
    script.pick("returns")
    assert script.beats[0].text == "You are back on the quay."


def test_a_beat_that_names_nothing_can_be_picked():
    tell = Telling()
    script = Script(ground=Ground(stage=tell.stage, seat="p", **tell.ground))
    assert (script.pick("reprieves"), [beat.text for beat in script.beats]) == (
        True,
        [lists().beats["reprieves"][0].tell],
    )
