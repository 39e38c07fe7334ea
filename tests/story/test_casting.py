"""Who is who: what is believed of a model's answers, and what the director makes of it."""

import re
from dataclasses import replace

import pytest

from narrator.story.casting import Billing
from narrator.story.geography import last_scene_in
from narrator.story.handling import own_things
from narrator.story.knowledge import secrets_in
from narrator.story.outset import Outset
from narrator.story.premise import Reading
from narrator.story.stage import Note
from support.directing import OPEN, PREMISE, names, written

FABLE = replace(OPEN, animals_talk=True)


def billing(answer, about="My co-pilot Teo, a calf and a prisoner are named here."):
    return Billing(name="Teo", answer=answer, written=about, heroes=["Ines Roca"])


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("a person; Ines's co-pilot; injured; with Ines", "Teo is Ines Roca's co-pilot."),
        ("a man; the protagonist's co-pilot; at the rig", "Teo is Ines Roca's co-pilot."),
        ("a person; a prisoner; in the tower", "Teo is a prisoner. Teo cannot leave."),
        ("a calf; Ines's; with Ines", "Teo is a calf. Teo cannot speak."),
        ("a person; a wizard; at home", ""),
        ("a person; Bertil's co-pilot; at home", ""),
        ("I cannot tell.", ""),
        ("", ""),
    ],
)
def test_only_what_the_players_wrote_is_believed(answer, said):
    assert " ".join(billing(answer).sentences(animals_talk=False)) == said


def test_an_animal_speaks_in_a_fable_or_if_the_players_say_so():
    assert billing("a calf; a calf; here").sentences(animals_talk=True) == ["Teo is a calf."]
    assert billing("a calf; a calf; here", "The calf Teo talks.").sentences(animals_talk=False) == ["Teo is a calf."]


@pytest.mark.parametrize(
    ("where", "comes"),
    [("with Ines", True), ("with them", True), ("with Rook", False), ("with Ines's aunt", False), ("at home", False)],
)
def test_whoever_is_with_a_hero_comes_along(where, comes):
    assert (billing(f"a man; a co-pilot; {where}").stance == "companion") is comes


def flight(**more):
    reading = {"goal": "get Teo to Kettle Station", "people": ["Teo"], "place": "the shore", "threat": "the cold"}
    who = {"Teo": "a man; Ines's co-pilot; with Ines"}
    text = "I must get Teo to Kettle Station, in spite of the cold."
    return written(text, "My co-pilot Teo jokes.", who=who, bound_for="Kettle Station", **reading, **more)


def test_a_companion_has_a_part_from_the_opening_to_the_climax():
    tell = flight()
    opening = tell(turn="opening")
    assert "Teo, Ines's co-pilot, is with Ines." in opening
    assert [beat.kind for beat in tell.past[-1].beats] == ["openings", "omens", "companions", "beginnings"]
    assert re.search("Teo [a-z ]+. “", tell("I leap the crack", outcome="failure"))
    climax = tell(turn="climax")
    assert climax.startswith("At last Kettle Station is in sight.")
    assert re.search("Teo [a-z ]+. “", climax)
    assert "stays at" not in tell(turn="ending", won=True)


def test_whoever_is_sought_or_is_the_enemy_never_comes_along():
    who = {"Ada": "a woman; a friend; with Ines", "Rook": "a man; a rival; with Ines"}
    reading = {"goal": "find Ada", "threat": "Rook", "people": ["Ada", "Rook"], "who": who}
    assert written("I must find Ada before Rook does.", **reading).stage.present == []


@pytest.mark.parametrize(
    ("has", "name"),
    [("a mule named Senator", "Senator"), ("a stray dog", "the stray dog"), ("an AI called Zed", "Zed")],
)
def test_a_living_thing_is_company_and_not_luggage(has, name):
    tell = written("I must go west.", hero=f"A scout. Has a rifle and {has}.", hero_has=["a rifle", has])
    assert (names(tell.stage.all("thing")), names(tell.stage.present)) == (["a rifle"], [name])


def test_an_animal_is_given_no_speech():
    who = {"Burr": "an animal; the calf; with Ines"}
    tell = written("I must hide a calf.", "The calf is called Burr.", people=["Burr"], place="the cave", who=who)
    assert "Burr, the calf, keeps close to Ines." in tell(turn="opening")
    assert "agrees" not in tell("I beg Burr to follow", outcome="success")


def test_a_role_that_is_a_secret_is_not_given_away():
    notes = "Ada lives at the mill. A secret, which Ines does not know: Ada is the killer."
    tell = written(
        "I must find the truth.", notes, people=["Ada"], place="the mill", who={"Ada": "a woman; the killer"}
    )
    assert "Ada is here" in (opening := tell(turn="opening"))
    assert "killer" not in opening


def test_a_secret_comes_out_when_someone_in_it_is_pressed_but_not_in_the_first_scene():
    notes = "Bo lives at the tower. A secret, which Ines does not know: Bo is shielding the miller."
    tell, line = written("I must clear Bo.", notes, people=["Bo"], place="the quay"), "I ask Bo who he is protecting"
    tell.meets("Bo", None, "Bo is silent.")
    assert "shielding" not in tell(line, outcome="success")
    tell("I walk to the tower", is_talk=True)
    assert "shielding" not in tell(line, outcome="failure")
    assert "I am shielding the miller." in tell(line, outcome="success")


def test_what_has_to_be_proved_is_learnt_at_the_twist():
    goal = "prove who struck the blow"
    assert "Fia struck the blow." in written(f"I must {goal}.", "Secret: Fia struck the blow.", goal=goal)(turn="twist")


def test_one_common_word_does_not_make_a_note_the_answer():
    tell = written("I must go.", "The enemy is twelve days away. Ada keeps bees.", people=["Ada"], place="the hill")
    tell.meets("Ada", None, "Ada is busy.")
    assert "twelve" not in tell("I ask Ada why the envoys were sent away.", is_talk=True)


def test_someone_who_is_only_in_the_premise_is_not_met_in_the_street():
    text = "My brother hangs on Saturday in Dry Fork. I must find the witness."
    assert "brother" not in written(text, people=["my brother"], place="Dry Fork")(turn="opening")


@pytest.mark.parametrize(("adventure", "stance"), [(OPEN, None), (FABLE, "foe")])
def test_in_a_fable_a_beast_can_be_the_villain(adventure, stance):
    assert written("The fox has my pond.", adventure=adventure, threat="the fox").stage.threat.memo.stance == stance


@pytest.mark.parametrize(
    ("text", "read", "threat"),
    [
        ("I must let the moon out of the well.", "the moon in the well", "time"),
        ("I must let nobody stop me, not even her nephew's men.", "her nephew's men", "the nephew"),
    ],
)
def test_the_threat_is_neither_the_victim_nor_the_hirelings(text, read, threat):
    assert written(text, goal=text.removeprefix("I must "), threat=read).stage.threat.name == threat


@pytest.mark.parametrize(
    ("answer", "place"),
    [
        ("the high country, near the sheep camp", "the sheep camp"),
        ("the sheep camp, where she is hiding", "the sheep camp"),
        ("the moon", ""),
    ],
)
def test_the_last_scene_is_a_place_that_the_players_wrote(answer, place):
    assert last_scene_in(answer, "She hides at a sheep camp in the high country.") == place


def test_a_story_that_ends_where_it_began_goes_back_there_with_the_friends_at_hand():
    tell = written("I must open the well.", goal="open the well", place="the well", last_scene="the well")
    tell("I walk to the mill", is_talk=True)
    tell.meets("Anton", "friend", "Anton waits.")
    assert re.match(r"It [a-z ]+ at the well\.", tell(turn="climax"))
    assert "Anton" in names(tell.stage.present)


@pytest.mark.parametrize(("line", "comes"), [("I go to the diner with Lena", True), ("I go to the diner", False)])
def test_a_friend_goes_along_when_the_line_says_so(line, comes):
    tell = written("I must play.", place="the yard").meets("Lena", "friend", "Lena waits.")
    tell(line, is_talk=True)
    assert ("Lena" in names(tell.stage.present)) is comes


def test_a_deed_that_tells_of_arriving_is_not_told_twice():
    tell = written("I must play.", place="the yard")
    tell("I haul the sled to the mill", outcome="success")
    tell("I run to the diner", outcome="success")
    first = tell.past[-1].beats[0]
    assert (first.text, "the diner" in first.ask, tell.stage.place.name) == ("", True, "the diner")


def test_a_goal_is_told_to_a_lone_player_as_their_own():
    tell = written("I want to see my granddaughter graduate.", goal="see his granddaughter graduate")
    assert "to see your granddaughter graduate" in tell(turn="reckoning", won=True)
    assert "steal his crown" in written("I hate the duke. I must steal his crown.")(turn="reckoning", won=True)


def test_a_gift_leaves_the_sheet():
    tell = written("I must read.", hero="A goose. She has a green hat.").meets("Quire", "wary", "Quire sulks.")
    tell("I apologise to Quire, and give him my green hat to nest in.", is_talk=True)
    assert tell.stage.all("thing") == []


@pytest.mark.parametrize(("text", "has_it"), [("I drive the van.", True), ("Our drummer took the van.", False)])
def test_a_vehicle_that_someone_has_made_off_with_is_not_theirs(text, has_it):
    assert bool(written(text, vehicle="the van").stage.convoy) is has_it


@pytest.mark.parametrize("thing", ["the mic", "the stage", "the mane"])
def test_a_thing_that_sounds_like_a_creature_is_not_brought_on(thing):
    tell = written("I must play.")
    tell(f"I grab {thing}.", outcome="failure")
    assert tell.stage.present == []


def test_a_beast_goes_by_its_sort():
    assert Note.of("person", "Emil", "Emil, a bumblebee: sly").is_named_in("the bee")


def test_nothing_is_carried_twice_nor_both_carried_and_ridden():
    hero = "A courier with a bad hip and a land yacht she built herself. Carries a flare pistol."
    tell = written("I must go.", hero=hero, hero_has=["a land yacht", "flare pistol"], vehicle="the land yacht")
    assert names(tell.stage.held_by("p", "thing")) == ["the flare pistol"]
    assert names(tell.stage.convoy) == ["the land yacht"]


def test_a_goal_that_only_says_there_gives_way_to_the_models():
    text, goal = "I am hauling a valve to Nine. I mean to get there in four days.", "deliver the valve to Nine"
    assert written(text, goal=goal).stage.goal.name == goal


@pytest.mark.parametrize(("where", "is_met"), [("at the Beached Ferry", False), ("at the Salt Tower", True)])
def test_someone_waits_where_the_notes_put_them(where, is_met):
    notes = "The only shade is the Beached Ferry, where a man called Quill takes a toll. Beware the Salt Tower."
    tell = written("I must go.", notes, people=["Quill"], place="the flats", who={"Quill": f"a man; a purser; {where}"})
    assert ("Quill" in tell(turn="opening")) is is_met


def test_a_name_that_the_form_missed_is_asked_about_and_kept_if_it_is_somebodys():
    notes = "Reeve Aldous would rather leave. The widow Senna sold Old Bess on Friday at Harrowmere."
    assert Outset(replace(PREMISE, setting=notes, characters={}), Reading()).to_ask_about() == [
        "Reeve Aldous",
        "Senna",
        "Old Bess",
    ]
    who = {"Reeve Aldous": "a man; the reeve", "Senna": "a woman; the widow", "Old Bess": "a bell; the town's"}
    assert names(written("I must go.", notes, who=who).stage.all("person")) == ["Reeve Aldous", "Senna"]


def test_where_the_whole_story_is_set_is_not_kept_for_the_climax():
    reading = {"place": "the bay", "last_scene": "the mining station", "era": "on a mining station"}
    assert written("I must fix the air on a mining station.", **reading).stage.lair is None


@pytest.mark.parametrize(
    ("line", "found"), [("I press my tuning fork to it", ["the tuning fork"]), ("I give her my tuning fork", [])]
)
def test_a_line_can_bring_out_what_the_hero_was_described_with(line, found):
    assert own_things(line, "Never without his tuning fork.") == found


def test_a_name_that_turns_out_to_be_a_place_is_nobody():
    tell = written("I must go.", "Askel, Minnesota, in the fall.", who={"Minnesota": "a state; in the north"})
    assert tell.stage.all("person") == []


def test_a_secret_about_him_is_the_twist_with_his_name_in_it():
    tell = written("I must go.", "The steward is an ermine named Sir Pell. He has secretly kept the sleeps.")
    assert "Sir Pell has secretly kept the sleeps." in tell(turn="twist")


def test_one_speaks_for_an_enemy_who_are_many():
    tell = written("I must cross before the outriders come.", threat="the outriders")
    tell(turn="climax")
    assert "ne of the outriders" in tell(turn="reckoning", won=True)


@pytest.mark.parametrize(
    ("written_so", "kept"),
    [
        ("Secret:Mara is the killer.", ["Mara is the killer."]),
        (f"Secret (GM only, {'really ' * 12}at the end): Mara is the killer.", ["Mara is the killer."]),
        ("Secret: she is the killer.", ["Mara is the killer."]),
        ("Mara is a secretary with one rule: never run.", []),
    ],
)
def test_a_secret_is_known_however_it_is_labelled(written_so, kept):
    assert secrets_in(f"Mara mends nets. {written_so}") == kept


def test_nobody_blurts_out_a_secret_that_the_notes_do_not_say_they_know():
    tell = written("I must go.", "Mara mends nets. She knows the tides. Secret: Voss is the killer.", people=["Mara"])
    assert "killer" not in tell.meets("Mara", None, "Mara is busy.")("I ask Mara about Voss.", outcome="success")


@pytest.mark.parametrize("thing", ["a stuffed bear", "a toy robot", "a camera drone"])
def test_a_toy_or_a_tool_is_no_companion(thing):
    stage = written("I must go.", hero=f"A diver. Has {thing}.").stage
    assert (names(stage.all("thing")), stage.present) == ([thing], [])


def test_a_mystery_that_the_notes_leave_open_is_solved_from_the_winning_line():
    reading = {"goal": "find out who burnt the shed", "threat": "the sheriff", "people": ["Don"]}
    tell = written("I must find out who burnt the shed, or the sheriff will.", "Don used the shed.", **reading)
    tell(turn="climax")
    tell("I show the sheriff that Don's sums never added up", outcome="success")
    tell(turn="reckoning", won=True)
    [solution] = (beat for beat in tell.past[-1].beats if beat.kind == "solutions")
    assert (solution.ask, solution.rewords) == ("What is the truth of the matter?", "clue")
    assert "Don's sums" in solution.line


def test_a_name_is_kept_without_whose_brother_it_is_and_a_named_mule_is_no_luggage():
    reading = {"people": ["Wren's brother Kit"], "hero_has": ["my mule Biscuit", "a Bible"]}
    stage = written("I must go.", "Wren's brother Kit is rich. I have my mule Biscuit and a Bible.", **reading).stage
    assert (names(stage.all("person")), names(stage.all("thing"))) == (["Biscuit", "Kit"], ["a Bible"])


def test_a_list_of_places_leaves_no_and_in_the_last():
    stage = written("I must get from the yard to the slip.", last_scene="the town, the yard, and the slip").stage
    assert stage.lair.name == "the slip"


@pytest.mark.parametrize(
    ("goal", "carried"),
    [
        ("get the vaccine crate up the river to the clinic", ["the vaccine crate"]),
        ("take a letter to Brindle", ["the letter"]),
        ("get the ferry to Amsel", []),
        ("get the children to the border", []),
        ("get the diamond out of the vault and to the buyer", []),
        ("bring the bell back to the chapel", []),
        ("get the engine to start", []),
    ],
)
def test_what_has_to_be_got_somewhere_is_carried_from_the_start(goal, carried):
    assert [note.name for note in written(f"I must {goal}.", goal=goal).stage.all("thing")] == carried


@pytest.mark.parametrize(
    ("hero", "reading"),
    [
        ("night cleaner, talks too much, got a mop and a torch", {"hero_has": ["a mop", "a torch"]}),
        ("A cleaner who owns a mop and a torch.", {}),
        ("Ex-boxer. Steel mop, torch.", {"objects": ["the vault key", "steel mop", "torch"]}),
    ],
)
def test_gear_is_carried_however_it_is_listed(hero, reading):
    things = written("I must go.", hero=hero, **reading).stage.all("thing")
    assert [note.name.split()[-1] for note in things] == ["mop", "torch"]


@pytest.mark.parametrize(
    ("notes", "read", "threat"),
    [
        ("The safe opens to Voss's voice. Kessler is on watch.", "Voss's voice, Kessler", "Kessler"),
        ("Voss sings, and the manager, Kessler, wants it hushed up.", "the manager", "Kessler"),
        ("The cruel, greedy Baron is after us.", "the cruel, greedy Baron", "the cruel, greedy Baron"),
        ("Voss and Kessler hid when the AI went odd.", "the malfunctioning AI", "the AI"),
    ],
)
def test_the_threat_is_one_enemy_as_the_players_call_them(notes, read, threat):
    assert written("I must go.", notes, threat=read, people=["Voss", "Kessler"]).stage.threat.name == threat


def test_a_spirit_is_not_opposed_by_the_human_whom_it_helps_and_does_not_meet_the_addressee_on_the_way():
    goal, people = "deliver Mr Oda's letter to Emi", ["Mr Oda", "Emi"]
    unnoticed = replace(OPEN, unnoticed=True)
    reading = {"goal": goal, "threat": "Mr Oda", "for_whom": "Emi", "people": people, "place": "the shop"}
    tell = written(f"I must {goal}.", adventure=unnoticed, **reading)
    assert tell.stage.threat.name == "time"
    assert "Emi is close by" not in tell(turn="opening") + tell("I creep to the shed.", outcome="success")


def test_nobody_is_their_own_daughter():
    tell = written("I must go.", "His daughter Emi is away.", people=["Emi"], who={"Emi": "a girl; Emi's daughter"})
    assert "Emi's daughter" not in tell.stage.find("person", "Emi").text


def test_which_of_them_is_a_whodunit_and_the_ambassador_is_no_place():
    notes = "Ambassador Crewe, Tom Pell and Major Dunn are here. Secret: Major Dunn is the mole."
    reading = {"bound_for": "the ambassador", "last_scene": "the ambassador", "place": "the embassy"}
    goal, people = "find out which of the staff is the mole", ["Ambassador Crewe", "Tom Pell", "Major Dunn"]
    tell = written(f"I must {goal}, and tell the ambassador.", notes, goal=goal, people=people, **reading)
    assert tell(turn="climax").endswith("Which?")
    assert names(tell.stage.all("place")) == ["the embassy"]


def test_the_only_person_in_a_premise_is_not_its_enemy_for_want_of_one():
    tell = written("Mr Okafor cannot write his speech. We must help.", goal="help", threat="time running out")
    assert tell.stage.threat.name == "time"


def test_children_who_are_got_across_come_along():
    goal = "get the six children across the gorge"
    assert "the six children" in names(written(f"I must {goal}.", goal=goal).stage.present)


def test_a_nameless_crowd_makes_no_friend_for_life():
    tell = written("I must go.", goal="go").meets("the sentries", "companion", "They stare.")
    assert "sentries" not in tell(turn="ending", won=True)


def test_a_hero_is_not_who_has_to_be_led():
    tell = written("I have to lead a pilot across the hills.", goal="lead Ines across the hills")
    assert (tell.stage.goal.name, "Ines" in names(tell.stage.present)) == ("lead a pilot across the hills", False)


@pytest.mark.parametrize(
    ("premise", "goal", "read", "threat"),
    [
        ("Who is wrecking the camp?", "find out who is wrecking the camp", "Voss", "the hidden enemy"),
        ("The lamp has gone out in a gale. I must relight it.", "relight the lamp", "the gale", "the gale"),
        ("Something calls the miners by name. I must find Anton.", "find Anton", "the unknown", "the thing"),
    ],
)
def test_the_threat_is_no_suspect_and_may_be_a_gale_or_nameless(premise, goal, read, threat):
    assert written(premise, "Voss digs.", goal=goal, threat=read).stage.threat.name == threat


def test_an_answer_that_is_not_marked_as_a_secret_is_one():
    notes, goal = "Hale leads. Voss digs. Voss is doing it because he is paid.", "find out who is wrecking the camp"
    assert written("Who is wrecking the camp?", notes, goal=goal, people=["Hale", "Voss"])(turn="climax").endswith(
        "Which?"
    )


@pytest.mark.parametrize(
    ("read", "threat"),
    [("Ellen Frost", "Ellen Frost"), ("assassins", "the assassins"), ("the ghost", "the ghost Alice")],
)
def test_an_enemy_has_a_will_whatever_they_are_called(read, threat):
    notes = "Ellen Frost hires assassins. The ghost is a girl called Alice."
    note = written("I must go.", notes, goal="go", threat=read).stage.threat
    assert (note.name, note.memo.stance) == (threat, "foe")


@pytest.mark.parametrize(
    ("premise", "goal", "bound_for"),
    [
        ("We have to survive until the relief ship lands.", "survive until the relief ship lands", "the relief ship"),
        ("Deliver the letter to Osric across the wild borderlands.", "deliver the letter to Osric", "the borderlands"),
    ],
)
def test_the_story_does_not_end_at_what_is_awaited_or_crossed(premise, goal, bound_for):
    assert written(premise, goal=goal, bound_for=bound_for, place="the camp").stage.lair is None


@pytest.mark.parametrize(
    ("notes", "place"),
    [
        ("The Queen holds court in the hollow hill.", "the hollow hill"),
        ("Dining car, baggage car, sleeper.", "the baggage car"),
    ],
)
def test_a_place_in_the_first_sentence_of_the_notes_can_be_gone_to(notes, place):
    assert place in names(written("I must go.", notes, goal="go", place="the wood", places=[place]).stage.all("place"))


def test_a_hero_who_seeks_their_own_name_is_told_it_and_has_no_culprit_to_name():
    tell = written(
        "I must find out who I am.", "Adler is kind. The truth is that I am Stroud's brother.", goal="find out who I am"
    )
    assert "Which?" not in tell(turn="climax")
    assert re.search("You are Stroud's brother.*find out who you are", tell(turn="reckoning", won=True), re.IGNORECASE)


@pytest.mark.parametrize(
    ("premise", "goal", "present"),
    [
        ("Hobb has lost his old sheepdog. We must lead the dog home.", "lead the dog home", []),
        ("I protect the prince Edric. I must get him out.", "get the prince Edric out", ["the prince Edric"]),
        ("I have to get the stolen cattle back.", "get the stolen cattle back", []),
    ],
)
def test_a_story_sets_out_with_whoever_is_at_hand_and_nothing_that_is_lost(premise, goal, present):
    stage = written(premise, goal=goal).stage
    assert (names(stage.present), stage.convoy) == (present, [])


def test_whoever_is_sought_by_what_they_are_is_sought_by_name():
    tell = written(
        "I must find our drummer.", "The drummer is Moose. He is out.", goal="find the drummer", people=["Moose"]
    )
    tell(turn="opening")
    assert (tell.stage.goal.name, "Moose" in names(tell.stage.present)) == ("find Moose", False)


def test_the_sea_floor_is_no_enemy_and_the_unconscious_do_not_speak():
    reading = {"goal": "raise the boat", "threat": "the sea floor", "people": ["Ito"]}
    stage = written("We are stuck on the sea floor. I must raise the boat.", "Ito is unconscious.", **reading).stage
    assert (stage.threat.name, stage.voiceless) == ("time", ["Ito"])


def test_a_fact_that_shares_only_small_words_with_a_riddle_is_not_its_answer():
    tell = written("I must learn what is behind it.", "Cole is loyal.", goal="learn what is behind it")
    assert "loyal" not in tell(turn="reckoning", won=True)
