"""Troubles, twists and endings that come of the players' own goal, and of what hangs on it."""

import re

import pytest

from narrator.story import answers, attainment, deeds, descriptions, goals, heroes, phrases, stakes
from narrator.story.continuity import Continuity
from narrator.story.sequel import carried_over
from narrator.story.stage import HOLD_ON, Note, Stage
from support.directing import names, written

SEEDS = range(6)


def heist(seed=0, **more):
    text = "Falk has my grandmother's violin. I must steal it back before the auction, so I can go home."
    reading = {"goal": "steal the grandmother's violin", "threat": "Falk", "place": "the street", "people": ["Resi"]}
    return written(text, "Resi takes the coats.", seed=seed, **reading | more)


def kinds(tell):
    return [beat.kind for beat in tell.past[-1].beats]


@pytest.mark.parametrize(
    ("premise", "deadline"),
    [
        ("I must restart it before the hull gives way.", "the hull gives way"),
        ("Find the ring before Mr. Abara moves out, or else.", "Mr. Abara moves out"),
        ("They have until the ship sails on Friday to steal the visas.", "the ship sails on Friday"),
        ("Get there before the shuttle lifts off in three days!", "the shuttle lifts off"),
        ("I want it back before the barge goes to the big city.", "the barge goes to the big city"),
        ("I want to finish it by morning without being seen.", "morning"),
        ("We must free him before he hangs at dawn.", ""),
        ("She had to get there before the snow came.", ""),
        ("It is the night before prom.", ""),
        ("Get the key before going down.", ""),
    ],
)
def test_a_deadline_is_kept_only_if_it_would_make_sense_later(premise, deadline):
    assert stakes.deadline_in(premise) == deadline


@pytest.mark.parametrize(
    ("premise", "purpose", "penalty"),
    [
        ("i need to win so i can pay off the ranch", "pay off the ranch", ""),
        ("Crake wants a flood so that he can buy the land.", "", ""),
        ("I must win the bell, or the hedge folk will never sleep.", "", "the hedge folk will never sleep"),
        ("Bring the ledger. If I fail, my village loses the well.", "", "my village loses the well"),
        ("Bring the ledger, or she loses it.", "", ""),
        ("Bring a rope or the ladder.", "", ""),
    ],
)
def test_the_stakes_are_the_heroes_own(premise, purpose, penalty):
    assert (stakes.purpose_in(premise), stakes.penalty_in(premise)) == (purpose, penalty)


def test_the_climax_and_the_ending_say_what_hangs_on_the_goal():
    won, lost = heist(), heist()
    assert won(turn="climax").endswith("This is the only way left to go home.")
    assert "steal your grandmother's violin, and can go home." in won(turn="reckoning", won=True)
    assert "hope that Ines had, to go home" in lost(turn="reckoning", won=False)


@pytest.mark.parametrize(
    ("line", "goal", "attains"),
    [
        ("I pick the lock and take the violin", "steal the violin", True),
        ("I grab the violin case key", "steal the violin", False),
        ("I ask Resi to take the violin", "steal the violin", False),
        ("I untie Tod and run", "rescue Tod", True),
        ("I unlock Tod's shed", "rescue Tod", False),
        ("I cross my fingers and fix the reactor", "restart the reactor", True),
        ("I look for a fuse to restart the reactor", "restart the reactor", False),
        ("I repair the reactor door", "restart the reactor", False),
        ("I hand Idris the ledger", "deliver the ledger to Idris", True),
        ("I hand Nuala the ledger", "deliver the ledger to Idris", False),
        ("I persuade Hildra to go home", "persuade Hildra to leave the valley", True),
        ("I talk to the miller about Hildra", "persuade Hildra to leave the valley", False),
        ("I find out who did it", "find out who took the atlas", False),
    ],
)
def test_only_the_deed_itself_reaches_the_goal(line, goal, attains):
    assert attainment.attains(line, goal) == attains


@pytest.mark.parametrize("seed", SEEDS)
def test_once_the_prize_is_taken_the_story_is_about_keeping_it(seed):
    tell = heist(seed)
    assert "alarm goes up" in tell("I pick the lock and take the violin", outcome="success")
    assert "the grandmother's violin" in names(tell.stage.all("thing"))
    told = tell("I climb the wall", outcome="success") + tell(turn="twist") + tell(turn="climax")
    assert "violin" not in told
    assert HOLD_ON in tell.stage.trouble.name
    assert "now it is undone" in tell(turn="reckoning", won=False)
    assert HOLD_ON not in names(tell.stage.threads)


def test_a_failed_grab_reaches_nothing():
    tell = heist()
    tell("I take the violin", outcome="failure")
    assert HOLD_ON not in names(tell.stage.threads)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "goal",
    ["win the camel race", "steal the ledger", "rescue Tod", "carry the bell to the hermit", "find out who took it"],
)
def test_every_other_trouble_comes_of_the_kind_of_goal(goal, seed):
    tell = written(f"I must {goal}, and Kray is against me.", seed=seed, goal=goal, threat="Kray", place="the yard")
    tell("I walk to the old mill", is_talk=True)
    assert "hitches" in kinds(tell)
    tell("I walk to the market", is_talk=True)
    assert "hitches" not in kinds(tell)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_first_person_met_gives_a_warning_or_else_speaks_of_the_goal(seed):
    tell = heist(seed)
    assert "steal your grandmother's violin" in tell(turn="opening")
    assert "warning" in tell.past[-1].beats[-1].ask


def test_a_relative_who_only_owned_something_is_not_brought_to_life():
    tell = heist(for_whom="my grandmother", people=["my grandmother", "Resi"])
    assert names(tell.stage.all("person")) == ["Resi"]
    assert "gladder" not in tell(turn="reckoning", won=True)


@pytest.mark.parametrize(
    ("description", "fear"),
    [
        ("A tuner, afraid of dogs. She has a fork.", "dogs"),
        ("linebacker, big softie, scared of the dark", "the dark"),
        ("A guard, not afraid of dogs.", ""),
        ("A guard, afraid of nothing.", ""),
        ("A clerk, terrified of being found out.", ""),
    ],
)
def test_a_heros_fear_is_the_directors_to_use_and_nothing_to_rely_on(description, fear):
    assert heroes.fear_in(description) == fear
    assert not (fear and any(fear in trait.lower() for trait in heroes.traits_of(description)))


def test_a_hero_has_to_face_their_fear():
    tell = written("I must stop the flood.", hero="A diver, afraid of heights.", goal="stop the flood", place="the dam")
    assert "facing heights" in tell("I walk to the old mill", is_talk=True)


@pytest.mark.parametrize(
    ("goal", "begins"),
    [
        ("figure out what Darlene wants and lay her to rest", "What Darlene wants is"),
        ("learn why the bees left before winter", "The bees left because"),
        ("find out what happened to Tom", ""),
        ("find out who took the atlas", ""),
    ],
)
def test_the_answer_to_a_riddle_is_begun_with_its_question(goal, begins):
    assert goals.answer_to(goal) == begins


@pytest.mark.parametrize(
    ("line", "comes_out"),
    [("I ask Dwight flat out what goes in that chili", True), ("I ask Dwight where to park", False)],
)
def test_the_right_question_to_someone_close_brings_a_secret_out(line, comes_out):
    notes = "Dwight is Ron's nephew. Secret: Ron's chili comes out of a can."
    tell = written("I must beat Ron.", notes, goal="beat Ron", threat="Ron", people=["Dwight"], place="the diner")
    told = tell.meets("Dwight", None, "Dwight could help, if won over.")(line, outcome="success")
    assert ("out of a can" in told) == comes_out


def test_a_secret_that_is_put_to_use_tells_against_the_enemy_once():
    notes = "Pike is the judge. Secret: Ron's chili comes out of a tin."
    tell = written("I must beat Ron.", notes, goal="beat Ron", threat="Ron", people=["Pike"], place="the fair")
    showing = "I show Pike the empty tins"
    assert "strikes home" not in tell(showing, outcome="success")
    tell(turn="twist")
    assert ["strikes home" in tell(showing, outcome="success") for _ in range(2)] == [True, False]


@pytest.mark.parametrize("seed", SEEDS)
def test_whoever_is_at_hand_is_still_there_when_the_set_piece_begins(seed):
    tell = written("I must win the bake-off.", seed=seed, goal="win the bake-off", threat="Ron", place="the yard")
    told = tell.meets("Ron", "foe", "Ron is sneering.").meets("Pike", None, "Pike is bored.")(turn="climax")
    assert "Pike" not in told
    assert {"Ron", "Pike"} <= set(names(tell.stage.present))


def dig():
    notes = "Quill takes the photographs. Haldane runs the dig."
    reading = {"goal": "find out who stole the scarab", "people": ["Quill", "Haldane"], "place": "the finds tent"}
    return written("Someone stole the scarab from the finds tent. I must find out who.", notes, **reading)


@pytest.mark.parametrize(("stance", "answers"), [(None, True), ("friend", True), ("wary", False)])
def test_a_question_about_the_story_needs_no_roll_unless_they_have_reason_to_keep_quiet(stance, answers):
    tell = dig().meets("Quill", stance, "Quill is busy.")
    tell("I ask Quill who she saw near the finds tent", is_talk=True)
    assert ("replies" in kinds(tell)) == answers


def test_whoever_a_place_belongs_to_comes_upon_the_search():
    tell = dig()
    tell("I go to Haldane's tent and search his desk", outcome="success")
    assert kinds(tell) == ["findings", "interruptions"]


def test_what_was_stolen_is_not_lying_about():
    sentence = "Quill looks at the scarab."
    assert Continuity(stage=dig().meets("Quill", None, "Quill is busy.").stage).fault(sentence, sentence)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_culprit_has_no_henchmen(seed):
    tell = dig()
    tell.random.seed(seed)
    told = [tell(turn="opening"), *(tell("I walk to the " + each, is_talk=True) for each in ("old mill", "market"))]
    told += [tell("I ponder", outcome="failure"), tell(turn="twist"), tell("I ponder", outcome="success")]
    assert "by the hidden enemy" not in " ".join(told)
    assert not any(note.memo.stance == "foe" for note in tell.stage.all("person"))


@pytest.mark.parametrize(
    ("line", "is_freed"),
    [("I open my notebook and add up the debts", False), ("I trip them up", True), ("I bribe the captors", True)],
)
def test_a_captive_is_freed_only_by_a_deed_that_could_do_it(line, is_freed):
    tell = heist().meets("the two captors", "foe", "The two captors are marching Resi away.")
    taken = [Note.of("person", "Resi", standing="gone"), Note.of("thread", "free Resi", standing="here")]
    tell.stage = tell.stage.after(taken)
    assert ("but safe" in tell(line, outcome="success")) == is_freed


def test_whoever_has_to_be_rescued_is_on_the_sheet_though_the_model_overlooks_them():
    tell = written("I must rescue Pim from the Pike King.", goal="rescue Pim", threat="the Pike King")
    assert "Pim" in names(tell.stage.all("person"))


def test_the_stop_after_a_title_ends_no_goal_and_no_place():
    text = "I have to get my neighbour Mrs. Okada and her goats down to the river."
    tell = written(text, place="the ridge")
    assert tell.stage.goal.name == "get Mrs. Okada and her goats down to the river"
    assert names(tell.stage.present) == ["Mrs. Okada"]
    tell("I cut the trunk and drive on to Dr. Salas's house", outcome="success")
    assert tell.stage.place.name == "Dr Salas's house"


def test_a_promise_is_not_kept_by_making_it():
    tell = heist().meets("Resi", None, "Resi could help, if won over.")
    assert "made good" not in tell("I promise Resi that I will pay her rent", outcome="success")
    assert names(tell.stage.all("promise")) == ["pay her rent"]


def test_the_climax_does_not_go_back_for_a_prize_that_the_narrator_handed_over():
    tell = heist(last_scene="the street")
    tell("I walk to the old mill", is_talk=True)
    tell.stage = tell.stage.after([Note.of("thing", "the violin", standing="here", holder="p")])
    tell(turn="climax")
    assert (tell.stage.place.name, HOLD_ON in tell.stage.trouble.name) == ("the old mill", True)


def test_a_culprit_is_no_prize_and_does_not_wait_at_the_scene_of_the_crime():
    goal, notes = "find the culprit who poisoned the well", "Secret: the banker Vane poisoned the well."
    tell = written(f"I must {goal}.", notes, goal=goal, threat="the culprit", people=["Vane"], place="the jail")
    assert goals.prize_of(goal) == ""
    assert "Vane" not in tell("I walk to the well", is_talk=True)


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_is_sent_by_an_enemy_who_is_standing_there(seed):
    assert "Falk loses patience" in heist(seed).meets("Falk", "foe", "Falk is sneering.")(turn="twist")


def test_a_request_on_arriving_is_rolled_for():
    line = "I thank Pip, go down to the ferry, and ask Old Toad to row me over."
    assert deeds.is_an_attempt(line, is_opposed=False, is_in_doubt=False)


@pytest.mark.parametrize(("threat", "kept"), [("the movers", "time"), ("the flood", "the flood")])
def test_whoever_only_sets_the_deadline_is_no_enemy(threat, kept):
    tell = written(f"I must find the ring before {threat} come in the morning.", goal="find the ring", threat=threat)
    assert tell.stage.threat.name == kept


def test_the_climax_stays_where_what_was_lost_has_been_found():
    tell = written("I must find the ring.", "The ring is in the attic.", goal="find the ring", place="the hall")
    for line in ("I hook the ring with my pin", "I flash my mirror"):
        tell(line, outcome="failure")
    tell(turn="climax")
    assert tell.stage.place.name == "the hall"


def test_whoever_is_escorted_comes_along_and_the_way_out_does_not():
    goal = "escort the alien ambassador to the escape shuttle"
    stage = written(f"I must {goal}.", goal=goal, vehicle="the escape shuttle", place="the dock").stage
    assert (names(stage.present), stage.convoy) == (["the alien ambassador"], [])


def test_an_animal_is_there_when_it_is_called_on():
    tell = written("I must find the ring.", "A fat cat named Biscuit.", people=["Biscuit"], place="the flat")
    tell("I find biscuit the cat and ask if she has seen it", is_talk=True)
    assert names(tell.stage.present) == ["Biscuit"]


def test_a_deadline_is_told_once():
    tell = written("I must stop the flood before the fair.", goal="stop the flood", threat="the flood", place="the dam")
    told = [tell("I ponder", outcome="failure") for _ in range(3)] + [tell(turn="climax")]
    assert " ".join(told).count("before the fair") == 1


def test_a_riddle_that_is_set_for_the_enemy_is_won_and_not_answered():
    tell = heist().meets("Falk", "foe", "Falk is sneering.")
    tell('I challenge Falk to a riddle: "What has a tongue but never eats?"', outcome="success")
    assert kinds(tell)[0] == "reverses"


def test_a_creature_that_is_won_round_stays():
    tell = heist().meets("the dog", None, "The way on is barred by the dog.")
    tell("I kneel and speak gently to the dog", outcome="success")
    assert "the dog" in names(tell.stage.present)


def test_a_beaten_enemy_is_still_there_until_the_sequel():
    tell = heist().meets("Falk", "foe", "Falk is sneering.")
    tell(turn="reckoning", won=True)
    assert (names(tell.stage.present), Stage().after(carried_over(tell.stage)).present) == (["Falk"], [])


@pytest.mark.parametrize(
    ("goal", "is_a_whodunit"),
    [
        ("find out who took the atlas", True),
        ("discover who is slipping notes in", True),
        ("clear Tom and learn who did it", True),
        ("catch the man who shot Pa", True),
        ("rescue the girl who fell down the well", False),
        ("steal the visas from the pawnbroker who cheated them", False),
    ],
)
def test_not_every_who_makes_a_whodunit(goal, is_a_whodunit):
    assert goals.asks_who(goal) == is_a_whodunit


def test_a_thing_of_the_prisoners_is_not_the_prisoner():
    tell = written("I must rescue Tod from Falk.", goal="rescue Tod", threat="Falk", place="the marsh")
    tell.stage = tell.stage.after([Note.of("thing", "Tod's mitten", standing="here", holder="p")])
    assert "there is Tod" in tell(turn="climax")


@pytest.mark.parametrize(
    ("line", "stance"), [("I punch Resi", "foe"), ("I sneak up on Resi", "wary"), ("I climb the wall", None)]
)
def test_whoever_a_failed_deed_was_done_to_holds_it_against_the_hero(line, stance):
    tell = heist().meets("Resi", None, "The door is shut.")
    tell(line, outcome="failure")
    assert tell.stage.find("person", "Resi").memo.stance == stance


def test_a_mystery_that_is_solved_has_earned_its_climax():
    tell = written("I must find out who took the atlas.", "Bo is a porter.", goal="find out who took the atlas")
    tell.meets("Bo", None, "Bo is sweeping.")("I dust the shelf", may_cut_to=["climax"], outcome="success")
    assert tell.cut is None
    tell("I accuse Bo of the theft", may_cut_to=["climax"], outcome="success")
    assert tell.cut == "climax"


@pytest.mark.parametrize(
    ("premise", "goal", "prize"),
    [
        ("Break my sister out of Yuma jail.", "break the sister out of Yuma jail", "the sister"),
        ("steal the crown", "steal the crown", "the crown"),
        ("Free cities, in autumn", "", ""),
    ],
)
def test_a_premise_that_is_a_command_states_a_goal(premise, goal, prize):
    assert (goals.stated_in(premise), goals.prize_of(goals.stated_in(premise))) == (goal, prize)


def test_to_name_the_thief_is_a_whodunit_unless_the_thief_has_a_name():
    assert (goals.asks_who("name the thief by three"), goals.asks_who("catch the thief Rook")) == (True, False)


def test_once_the_goal_is_won_neither_it_nor_its_threat_comes_back():
    tell = heist()
    tell(turn="reckoning", won=True)
    told = [tell(turn="scene"), *(tell("I ponder", outcome="failure") for _ in range(3))]
    assert ("violin" in " ".join(told), tell.stage.threat.memo.clock) == (False, 0)


def test_an_obstacle_that_is_got_past_is_no_friend():
    tell = heist().meets("the porter", None, "The way on is barred by the porter.")
    tell("I roll a barrel at the porter", outcome="success")
    assert tell.stage.find("person", "the porter").memo.stance is None


def test_whoever_a_line_goes_to_talk_to_does_not_greet_the_hero_afresh():
    tell = heist()
    told = tell("I go to the cloakroom and wink at Resi", is_talk=True)
    assert (names(tell.stage.present), "“" in told) == (["Resi"], False)


def test_a_place_is_not_listed_again_by_its_short_name():
    setting = "The clinic is beyond the Maas toll lock. Bo runs the lock."
    stage = written("I must hurry.", setting, places=["the Maas toll lock", "the lock"], place="the quay").stage
    assert [name for name in names(stage.all("place")) if "lock" in name] == ["the Maas toll lock"]


def test_a_sentence_that_begins_with_her_may_be_about_someone_else():
    stage = written("I must hurry.", "Bo runs the lock. Her dispatcher Joost is shy.", people=["Bo", "Joost"]).stage
    assert ["shy" in note.text for note in stage.all("person")] == [False, True]


def test_the_dead_are_not_met_and_nor_is_a_stranger_where_few_survive():
    setting = "Captain Ferris died a week ago. The only other survivor is Yun, who is locked in."
    goal = "persuade HAL to unlock the escape shuttle"
    tell = written(f"I must {goal}.", setting, goal=goal, people=["Captain Ferris"], vehicle="the escape shuttle")
    tell(turn="opening")
    assert (tell.stage.present, tell.stage.convoy) == ([], [])


def test_the_name_of_a_place_is_no_enemy():
    stage = written("Break Jo out of Yuma jail.", goal="break Jo out of Yuma jail", threat="Yuma").stage
    assert (stage.threat.name, stage.threat.memo.stance) == ("time", None)


def test_a_terse_hero_and_a_wordy_threat_get_plain_names():
    threat, goal = "the thing eating the keepers", "kill the thing eating the keepers"
    stage = written(f"I must {goal}.", hero="Whaler. Harpoon.", goal=goal, threat=threat, hero_has=["Harpoon"]).stage
    assert (stage.threat.name, names(stage.all("thing"))) == ("the thing", ["the harpoon"])
    assert heroes.traits_of("Whaler. Harpoon, flask.") == ["Whaler"]


def test_the_sheet_does_not_list_the_victim_as_elsewhere():
    stage = written("Finch has been found dead. I must hurry.", "Simms is shy.", people=["Finch", "Simms"]).stage
    assert str([*answers.sheet(stage, {"p": "Ines"})][-1]) == "Elsewhere: Simms"
    stage = written("I must hurry.", "Finch is away. Secret: Finch is dead.", people=["Finch"]).stage
    assert str([*answers.sheet(stage, {"p": "Ines"})][-1]) == "Elsewhere: Finch"


def test_a_name_ends_with_its_sentence_and_an_occasion_loses_its_day():
    assert descriptions.people_in("She has a cat named Bishop. Her rival sulks.") == ["Bishop"]
    assert phrases.with_an_article("tomorrow's pie contest") == "the pie contest"


def test_a_contest_may_be_anothers_and_a_prize_may_be_brought_back():
    assert goals.contest_in("help Anka win the pie contest") == "the pie contest"
    assert goals.prize_of("bring the medicine back to Dry Fork") == "the medicine"


def test_a_surname_alone_means_the_enemy():
    tell = written("I must stop Silas Crowe.", "Lucy Crowe is ill.", threat="Silas Crowe", people=["Lucy Crowe"])
    tell("I offer Crowe a deal", outcome="success", then="twist")
    assert names(tell.stage.present) == ["Silas Crowe"]


def test_a_nameless_obstacle_does_not_come_back_as_a_friend_nor_an_alarm_twice():
    tell = heist().meets("the sentry", None, "The way on is barred by the sentry.")
    told = " ".join(tell(f"I walk to the room {number}", is_talk=True) for number in range(40))
    assert ("sentry" in told, told.count("A shout goes up")) == (False, 1)


def test_the_sheet_does_not_list_someone_who_is_only_in_a_secret():
    stage = written("I must hurry.", "Bo is shy. Secret: Crowe has a daughter, Lucy.", people=["Bo", "Lucy"]).stage
    told = stage.after([Note.of("clue", "Crowe has a daughter, Lucy.", standing="here")])
    listed = [str([*answers.sheet(each, {"p": "Ines"})][-1]) for each in (stage, told)]
    assert ["Lucy" in each for each in listed] == [False, True]


def test_the_enemys_shuttle_is_not_the_heros_nor_the_police_a_sleuths_enemy():
    chase = written("I must catch Dex before his shuttle leaves.", goal="catch Dex", vehicle="a shuttle").stage
    goal = "find out who took the pearls"
    theft = written(
        f"I must {goal} before the police come.", goal=goal, threat="the police", against={"the police": 0.25}
    ).stage
    assert (chase.convoy, theft.threat.name) == ([], "the hidden enemy")


def test_a_place_keeps_no_keeper_or_date_in_its_name_and_a_tide_is_none():
    setting = "There is a toll bridge run by Gudge. She was in the tower that night. Go at the lowest tide."
    read = {"places": ["a toll bridge run by Gudge", "the tower that night"], "last_scene": "at the lowest tide"}
    assert names(written("I must hurry.", setting, **read).stage.all("place")) == ["the toll bridge", "the tower"]


def test_what_the_notes_give_to_another_is_not_the_heros():
    setting = "Marsh keeps the parish records. My flute is cracked."
    stage = written("I must hurry.", setting, hero_has=["the parish records", "a flute"]).stage
    assert names(stage.all("thing")) == ["a flute"]


def test_a_delivery_is_welcome_where_it_is_bound():
    goal = "deliver the serum to the clinic"
    read = {"goal": goal, "people": ["Anse"], "place": "the road", "bound_for": "the clinic", "places": ["the clinic"]}
    tell = written(f"I must {goal}.", "Anse runs the clinic.", **read)
    assert "the serum" in tell("I walk to the clinic", is_talk=True)


def test_a_search_finds_the_prize_only_where_it_is_kept():
    text, goal = "I must get the filter out of the plant.", "get the filter out of the plant"
    tell = written(text, goal=goal, place="the camp", places=["the plant"])
    for line, carried in (("I wait", []), ("I walk to the plant", ["the filter"])):
        tell(line, is_talk=True)
        tell("I search the shelves for the filter", outcome="success", then="twist")
        assert names(tell.stage.all("thing")) == carried


def test_a_gang_with_a_leader_is_faced_in_that_leader():
    setting = "The Rust Dogs gang camps at the gate, led by a woman named Hatch."
    assert written("I must hurry.", setting, threat="the Rust Dogs gang").stage.threat.name == "Hatch"


def raid():
    reading = {"goal": "steal the filter", "threat": "Hatch", "place": "the yard", "places": ["the storeroom"]}
    tell = written("I must steal the filter from Hatch.", "It is in the storeroom.", **reading)
    tell("I sneak into the storeroom", outcome="success")
    return tell


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("I grab the filter and duck out through the scrap heaps", "the return journey"),
        ("I grab the filter, taking the trails home to Tin Creek", "Tin Creek"),
        ("I throw sand and run for it", "the yard"),
        ("I make a break for it", "the yard"),
        ("I duck out of the way", "the storeroom"),
        ("I get out some rope", "the storeroom"),
        ("I slip off my boots", "the storeroom"),
        ("I escape his grip", "the storeroom"),
    ],
)
def test_an_escape_that_works_leaves_the_place(line, place):
    tell = raid()
    tell(line, outcome="success")
    assert tell.stage.place.name == place


def test_a_thing_that_is_picked_up_to_be_burnt_is_not_carried():
    tell = raid()
    tell("I snatch up a can of solvent and set it alight", outcome="success")
    assert "solvent" not in " ".join(names(tell.stage.all("thing")))


@pytest.mark.parametrize(
    ("goal", "moment"),
    [
        ("steal the filter", "That puts the filter out of reach"),
        ("rescue Nell", "There is no reaching Nell"),
        ("win the race", "the name is somebody else's"),
        ("fix the pump", "one last shudder from the pump"),
    ],
)
def test_a_defeat_is_shown_before_it_is_declared(goal, moment):
    assert moment in written(f"I must {goal}.", goal=goal)(turn="reckoning", won=False).partition("failed to")[0]


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("drive off Goro", "scout|panic|face Goro"),
        ("catch Goro", "two ways|shaken"),
        ("escape from Goro", "or I shout"),
    ],
)
def test_a_defence_a_hunt_and_an_escape_have_troubles_of_their_own(goal, words):
    tellings = (written(f"I must {goal}.", seed=seed, goal=goal, threat="Goro", place="the mill") for seed in range(6))
    assert any(re.search(words, tell(turn="lull")) for tell in tellings)


def test_no_way_on_is_barred_where_there_is_nowhere_to_go():
    tellings = (written("I must stop Goro.", seed=seed, goal="stop Goro", threat="Goro") for seed in range(12))
    assert not any("way on" in tell(turn="lull") for tell in tellings)


@pytest.mark.parametrize("line", ["I run for hydroponics", "I go and wait alone in the hydroponics"])
def test_a_known_place_can_be_made_for_or_waited_in(line):
    tell = written("I must stop Goro.", "The hydroponics are damp.", goal="stop Goro", places=["hydroponics"])
    tell(line, outcome="success")
    assert tell.stage.place.name == "the hydroponics"


def test_the_very_question_that_a_secret_answers_brings_it_out():
    notes = "Cole is the vicar. Secret: the town locked Agnes in the tower on the night of the flood."
    tell = written("I must lay the ghost.", notes, goal="lay the ghost", people=["Cole"])
    assert "locked Agnes in the tower" in tell(
        "I find Cole, and ask what happened on the night of the flood", outcome="success"
    )


def test_whoever_knows_a_way_in_tells_it_when_asked_for_one():
    tell = written("I must rescue Nell.", "Hesh knows about a dry tunnel.", goal="rescue Nell", people=["Hesh"])
    assert "a dry tunnel" in tell("I find Hesh, and ask whether there is another way into the fort", outcome="success")


def tiger_hunt():
    return written("I must hunt down the tiger.", goal="hunt down the tiger", threat="the tiger", place="the temple")


def test_a_deed_that_the_judge_finds_to_end_the_enemy_ends_the_story_once_the_twist_is_past():
    tell = tiger_hunt()
    tell(
        "I let it come close, and fire", outcome="success", upheld=[("goal", "it")], may_cut_to=("climax", "reckoning")
    )
    assert (tell.cut, tell.past[-1].beats, names(tell.stage.present)) == ("reckoning", [], ["the tiger"])


def test_before_the_twist_the_enemy_rallies_and_that_is_the_twist():
    tell = tiger_hunt()
    tell("I let it come close, and fire", outcome="success", upheld=[("goal", "it")], may_cut_to=("twist",))
    assert (tell.cut, tell(turn="twist")) == ("twist", "")
    assert (tell.stage.trouble.name, tell.stage.threads) == (
        "There is more to fear than ever from the tiger, now at bay.",
        [],
    )


def test_whoever_set_out_with_the_hero_comes_along_when_the_line_says_we():
    tell = written("I must find the bell.", "Babu tracks.", goal="find the bell", place="the yard", people=["Babu"])
    tell("Babu and I walk to the river", outcome="success")
    tell("We ford it and creep into the temple", outcome="success")
    assert (tell.stage.place.name, "Babu" in names(tell.stage.present)) == ("the temple", True)


def test_a_cart_is_not_the_place_that_it_is_named_for_and_there_is_nobody():
    notes = "Finch is sly. There is a laundry. He knows it."
    tell = written("I must escape.", notes, goal="escape", place="the cell", places=["the laundry"])
    tell("I hide in the laundry cart", outcome="success")
    assert (tell.stage.place.name, "There" in names(tell.stage.all("person"))) == ("the cell", False)


@pytest.mark.parametrize(
    ("question", "is_told"),
    [
        ("how may a man kill Skarn?", True),
        ("what is your name?", False),
        ("do you have anything to eat?", False),
        ("how do I get to the inn?", False),
    ],
)
def test_whoever_knows_something_tells_it_to_anyone_who_wants_advice(question, is_told):
    notes = "Morwen lives in the marsh. She knows that the dragon is blind in his left eye."
    tell = written("I must slay Skarn.", notes, goal="slay Skarn", place="the marsh", people=["Morwen"])
    tell(turn="opening")
    assert ("dragon is blind" in tell(f'"Good mother, {question}"', is_talk=True)) == is_told


def test_whoever_runs_the_company_is_the_enemy():
    tell = written("I must rob Helix Corp.", "Director Vale runs it.", goal="rob Helix Corp", threat="Helix Corp")
    assert tell.stage.threat.name == "Director Vale"


def test_no_trail_leads_away_from_a_job_of_work():
    tell = written(
        "I must fix the engine.", "Nets fill the hold.", goal="fix the engine", place="the sea", places=["the hold"]
    )
    tell("I bleed the fuel line", outcome="success")
    assert (tell.stage.lair, tell.stage.threads) == (None, [])


@pytest.mark.parametrize(
    ("line", "place"), [("I run to the yard and search it", "the yard"), ("I run to the yard", "the storeroom")]
)
def test_a_deed_that_fails_back_at_a_known_place_fails_there(line, place):
    tell = raid()
    tell.stage = tell.stage.after(note.changed(standing="gone") for note in tell.stage.all("trouble"))
    tell(line, outcome="failure")
    assert tell.stage.place.name == place
