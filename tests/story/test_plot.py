"""The players' own people, places and secrets make the plot."""

import re

import pytest

from narrator.story import (
    clauses,
    deeds,
    descriptions,
    echoes,
    goings,
    heroes,
    hints,
    inquiries,
    knowledge,
    sightings,
    spelling,
)
from narrator.story.continuity import Continuity
from narrator.story.situation import COSTS
from narrator.story.stage import Note
from support.directing import Telling, names, written

SECRET = "Calum locked Angus in the oil store after Angus found his smuggled whisky."
NOTES = f"The keeper is Angus Rae. His assistant Calum is jumpy. Morag reads the post. Secret: {SECRET}"


def lighthouse(seed=0):
    reading = {"goal": "find Angus Rae", "threat": "the storm", "people": ["Angus Rae", "Calum", "Morag"]}
    return written("I must find Angus Rae before the storm.", NOTES, seed=seed, place="the landing", **reading)


def with_clues(stage, *clues):
    return stage.after(Note.of("clue", each, standing="here") for each in clues)


@pytest.mark.parametrize(
    ("learned", "hint"),
    [
        ([], "It has to do with the smuggled whisky."),
        (["A bottle."], "Somebody locked Angus in the oil store after Angus found his smuggled whisky."),
        (["A bottle.", "A key."], SECRET),
        ([SECRET], ""),
    ],
)
def test_clues_come_nearer_to_the_secret_by_degrees(learned, hint):
    assert hints.secret_behind("I search the stairs", "", NOTES, with_clues(lighthouse().stage, *learned)) == hint


def test_nobody_hints_at_their_own_secret():
    assert hints.secret_behind("I ask him why", "Calum", NOTES, lighthouse().stage) == ""


def test_an_answer_is_held_to_the_open_facts_though_the_question_words_them_otherwise():
    facts = [*hints.facts_behind("Where is the lamp man?", NOTES, lighthouse().stage)]
    assert "The keeper is Angus Rae." in facts
    assert not any("whisky" in each for each in facts)


@pytest.mark.parametrize("seed", range(3))
def test_whoever_the_secret_puts_in_the_wrong_is_faced_where_it_says(seed):
    tell = lighthouse(seed)
    assert SECRET in tell(turn="twist")
    assert "Calum steps into the way" in tell(turn="climax")
    assert tell.stage.place.name == "the oil store"


def test_a_harmless_secret_makes_no_enemy():
    tell = written(
        "I must beat the storm.", "Secret: Morag has always loved the sea.", threat="the storm", people=["Morag"]
    )
    tell(turn="twist")
    assert "Morag" not in tell(turn="climax")


@pytest.mark.parametrize(
    ("note", "is_shut_in", "is_gone"),
    [
        ("Calum: Calum locked Angus in the oil store.", False, False),
        ("Angus: Calum locked Angus in the oil store.", True, False),
        ("Angus: Angus, the keeper, is locked in the cellar.", True, False),
        ("Nico: Nico saw the stolen jewels behind a locked door.", False, False),
        ("Amsel: Amsel still lays a place for her dead husband.", False, False),
        ("Amsel: Amsel says that Bertil is missing.", False, False),
        ("Tom: Tom is a sailor who drowned last year.", False, True),
        ("Tom: I have my late brother Tom's knife. He died at sea.", False, True),
    ],
)
def test_a_fate_is_only_that_of_whoever_it_is_said_of(note, is_shut_in, is_gone):
    assert (descriptions.has_to_stay(note), descriptions.is_out_of_reach(note)) == (is_shut_in, is_gone)


def heist(seed=0):
    reading = {"goal": "steal the ledger", "threat": "Scragg", "people": ["Polly", "Hobb"], "place": "the alley"}
    notes = "The ledger is in the tavern. Polly hates fights. Hobb loves pies."
    tell = written("I must steal the ledger from Scragg.", notes, seed=seed, **reading)
    tell.stage.props["places"] = ["the city gates"]
    return tell.meets("Polly", None, "Polly could help, if won over.")


@pytest.mark.parametrize("seed", range(3))
def test_a_friend_sends_the_hero_to_the_players_people_and_then_to_the_prize(seed):
    tell = heist(seed)
    assert "Hobb" in tell("I beg Polly to help", outcome="success")
    assert "talk to Hobb" in names(tell.stage.threads)
    told = tell("I go and find Hobb, and offer him a pie", outcome="success")
    assert "Hobb" in names(tell.stage.present)
    assert "talk to Hobb" not in names(tell.stage.threads)
    assert ("the tavern" in told, "city gates" in told) == (True, False)


def test_a_journey_has_stops_that_nobody_wrote():
    reading = {"goal": "carry the vial to the fort", "bound_for": "the fort", "place": "the dunes"}
    tell = written("I must carry the vial to the fort.", **reading)
    tell.stage.props["places"] = ["the dry dam"]
    assert "the dry dam" in tell("I mend the wheel", outcome="success")


def test_the_prize_is_not_in_reach_before_the_climax():
    tell = written("I must rescue Tod.", "Tod is in the tower.", goal="rescue Tod", people=["Tod"], place="the ford")
    assert "Tod cannot be far away." in tell("I walk to the tower", is_talk=True)
    assert "Tod" not in names(tell.stage.present)


def test_the_climax_comes_where_the_hero_is_at_grips_with_the_prize():
    tell = heist()
    tell("I snatch at the ledger", outcome="success", then="climax")
    tell(turn="climax")
    assert tell.stage.place.name == "the alley"


def test_where_the_prize_is_to_be_brought_is_not_where_it_is_won():
    premise = "I must get the potatoes back, and bring them to my village."
    reading = {"goal": "get the potatoes back", "bound_for": "my village", "last_scene": "the village"}
    assert written(premise, place="the depot", **reading).stage.lair is None


@pytest.mark.parametrize(
    ("line", "answers"),
    [("Where is the key, Ada?", True), ("I ask Ada where Tomas went.", True), ("Is it raining?", False)],
)
def test_a_friend_answers_a_question_with_no_roll(line, answers):
    tell = Telling().meets("Ada", "friend", "The gate is shut.")
    tell(line, is_talk=True)
    assert [beat.kind for beat in tell.past[-1].beats] == ["replies"] * answers
    assert tell.stage.trouble.name == "The gate is shut."


def test_no_stranger_breaks_in_on_someone_who_is_being_dealt_with():
    for seed in range(10):
        tell = written("I must fix the pump.", seed=seed, goal="fix the pump").meets("Ada", None, "A leak.")
        tell(turn="lull")
        tell("I plug the leak", outcome="success", then="twist")
        tell(turn="lull")
        assert "strangers" not in [beat.kind for each in tell.past for beat in each.beats]


def test_someone_is_found_where_their_band_is():
    premise, notes = (
        "I must cross the Dust. The Tollmen hold the bridge.",
        "Big Sal, my sister-in-law, leads the Tollmen.",
    )
    who = {"Big Sal": "a woman; the leader; at the bridge"}
    tell = written(premise, notes, goal="cross the Dust", place="the Dust", people=["Big Sal"], who=who)
    assert "Big Sal" not in tell(turn="opening")
    assert "Big Sal" in tell("I walk to the bridge", is_talk=True)
    assert descriptions.sex_in("Big Sal", tell.stage.find("person", "Big Sal").text) == "a woman"


def test_a_vehicle_in_the_notes_is_the_heros():
    assert names(written("I must go.", "My truck is called Matilda.").stage.convoy) == ["the truck Matilda"]


@pytest.mark.parametrize(
    ("line", "is_rolled"),
    [("I search the bunks for a sign.", True), ("I look under the bed.", True), ("I look around.", False)],
)
def test_a_search_is_rolled_for_with_nothing_in_the_way(line, is_rolled):
    assert deeds.is_an_attempt(line, is_opposed=False, is_in_doubt=False) == is_rolled


def test_several_people_can_be_taken_to_a_place_with_a_name():
    assert goings.destination("I take Wren and Polly to the Blue Boar and knock.") == "the Blue Boar"


@pytest.mark.parametrize(
    ("hero", "line", "told"),
    [
        ("A rider. She reads stars.", "I check my compass.", "Zahra checks her compass."),
        ("Her uncle. He is sly.", "I fling my dice at our rival.", "Zahra flings his dice at their rival."),
        ("A rider with her uncle's hat.", "I check my compass.", "Zahra checks their compass."),
        ("A rider. She reads stars.", "I check my map while I ride.", "Zahra checks their map while they ride."),
    ],
)
def test_a_hero_in_a_group_has_the_pronoun_that_their_player_gave(hero, line, told):
    assert echoes.echo_of(line, "Zahra", pronoun=heroes.pronoun_of(hero)) == told


def test_whoever_a_pronoun_goes_back_to_is_the_one_who_is_asked():
    tell = Telling().meets("Brom", None, "Brom could help, if won over.")
    assert "uchess" in tell("I play for the duchess and ask her why he fights", outcome="success")


def test_two_who_turn_out_to_be_one_are_one():
    stage = Telling().meets("the netmaker", None, "A locked gate.").stage
    stage = stage.after([stage.find("person", "Old Nan").also_called("the netmaker")])
    assert names(stage.present) == ["Pell", "Old Nan"]
    assert stage.asked_in("I ask the netmaker").name == "Old Nan"


def test_a_secret_that_a_clue_gave_away_is_no_twist():
    tell = lighthouse()
    tell.stage = with_clues(tell.stage, "Angus found smuggled whisky, so Calum locked him in the oil store.")
    assert "whisky" not in tell(turn="twist")


@pytest.mark.parametrize("line", ["I run to his father.", "I beg him to come down to the hall.", "I go to my sister."])
def test_neither_a_relative_nor_a_request_moves_the_scene(line):
    assert goings.destination(line) == ""


def test_a_secret_is_only_the_part_of_its_sentence_that_is_secret():
    notes = "the duke thinks his son was killed, but secretly the son is alive"
    assert knowledge.secrets_in(notes) == ["The son is alive."]


def test_a_story_that_stays_in_one_place_has_no_detours_unless_asked():
    tell = written("I must convince the duke to surrender.", goal="convince the duke to surrender", place="the castle")
    tell.stage.props["places"] = ["the moat"]
    assert "the moat" not in tell("I tune my lute", outcome="success")
    assert "the moat" in tell(turn="onward")


@pytest.mark.parametrize(("gift", "is_kept"), [("a honey cake", True), ("my honey cakes", False), ("the bag", False)])
def test_one_cake_is_not_the_bag(gift, is_kept):
    tell = written("I must go.", hero="A hare with a bag of honey cakes.", hero_has=["a bag of honey cakes"])
    tell(f"I give Rook {gift}", is_talk=True)
    assert bool(tell.stage.all("thing")) == is_kept


@pytest.mark.parametrize(
    ("trouble", "is_over"), [("Tansy could help, if won over.", True), ("The gate is shut.", False)]
)
def test_whoever_tells_what_they_know_is_no_longer_in_the_way(trouble, is_over):
    tell = written("I must get in.", "Tansy knows a back stair into the tower.", people=["Tansy"])
    assert "back stair" in tell.meets("Tansy", None, trouble)("I ask Tansy about the tower.", is_talk=True)
    assert (tell.stage.trouble is None) == is_over


@pytest.mark.parametrize(
    ("answer", "stance"), [("a planet; below the ship", None), ("a creature; in the hills", "foe")]
)
def test_a_threat_has_a_will_only_if_it_is_somebody(answer, stance):
    tell = written("We must escape the grey giant.", threat="the grey giant", who={"the grey giant": answer})
    assert tell.stage.threat.memo.stance == stance


def test_the_heroes_are_not_among_the_cast_by_another_name():
    tell = written("I must save the crew.", for_whom="the crew", who={"the crew": "Ines and Otto; on the ship"})
    assert tell.stage.all("person") == []


def test_a_thing_is_named_without_what_is_said_of_it():
    tell = written(
        "I must go.", hero="Carries a tin star she no longer wears.", hero_has=["a tin star she no longer wears"]
    )
    assert names(tell.stage.all("thing")) == ["a tin star"]


def test_two_who_ride_somewhere_get_there_though_the_deed_fails():
    tell = Telling()
    tell("Pell and I ride out to the Eel Stairs, looking for tracks.", outcome="failure")
    assert tell.stage.place.name == "the Eel Stairs"


@pytest.mark.parametrize(
    ("fate", "is_alone", "told"),
    [
        ("She swears me in.", True, "She swears you in."),
        ("they run for the hills", True, "They run for the hills."),
        ("I tie him up.", False, "Ada ties him up."),
    ],
)
def test_a_chosen_fate_is_told_in_its_players_words(fate, is_alone, told):
    assert echoes.fate_told(fate, "Ada", is_alone=is_alone) == told


@pytest.mark.parametrize(
    ("notes", "start"),
    [
        ("Gothic horror, sombre and wet.", "the lane"),
        ("Silly cosy village comedy.", "the lane"),
        ("All the animals talk.", "the lane"),
        ("Stromness, Orkney, 1823.", "Stromness"),
        ("A quiet terraced house.", "a quiet terraced house"),
    ],
)
def test_a_story_begins_with_the_notes_first_words_only_if_they_are_a_place(notes, start):
    assert written("I must win.", notes, place="the lane").stage.place.name == start


def test_whoever_is_pressed_for_the_prize_is_faced_there_and_then():
    reading = {"goal": "bring Elspeth home", "people": ["Elspeth", "Agnes"], "place": "the ferry"}
    tell = written("I must bring Elspeth home.", "Agnes runs the choir. Elspeth is held in the crypt.", **reading)
    assert tell.stage.lair.name == "the crypt"
    tell.meets("Agnes", None, "Agnes could help, if won over.")
    tell("I demand that Agnes say why she keeps Elspeth?", outcome="failure", then="climax")
    assert "Agnes will not give up Elspeth" in tell(turn="climax")
    assert tell.stage.place.name == "the ferry"


def test_a_room_of_a_place_is_in_that_place():
    stage = Telling().stage.after(Note.of("place", each, standing="here") for each in ["the abbey's choir"])
    assert stage.has_entered(Note.of("place", "Harrowmere Abbey"))
    assert not stage.has_entered(Note.of("place", "the mill"))


@pytest.mark.parametrize(
    ("line", "carried"),
    [
        ("I press my lantern into Pell's hand.", []),
        ("I nick some honey from the hives.", ["a lantern", "some honey"]),
        ("I grab Kev's smoker and puff it.", ["a lantern", "Kev's smoker"]),
        ("I take Kev's advice.", ["a lantern"]),
        ("I take Pell's hand.", ["a lantern"]),
    ],
)
def test_more_ways_to_give_and_take(line, carried):
    tell = Telling()
    tell(line, outcome="success", then="twist")
    assert names(tell.stage.all("thing")) == carried


def test_a_prize_that_is_in_hand_is_no_longer_sought():
    tell = written("I must find the wedding ring.", goal="find the wedding ring", place="the hall")
    tell("I look for a glint of gold.", outcome="success", then="twist")
    tell("I tie the ring to my back.", outcome="success", then="climax")
    assert names(tell.stage.all("thing")) == ["the wedding ring"]
    assert "very near" not in tell(turn="climax")


@pytest.mark.parametrize("seed", range(5))
def test_whoever_it_is_all_for_takes_no_offence(seed):
    tell = written("I must cure Badger.", seed=seed, goal="cure Badger", for_whom="Badger", people=["Badger"])
    tell.meets("Badger", None, "The fire is out.")("I coax Badger to drink the soup", outcome="failure")
    assert tell.stage.find("person", "Badger").memo.stance is None


def test_a_demand_that_works_is_granted_and_not_answered():
    tell = written("I must free the choir.", "Agnes keeps Elspeth in the choir.", people=["Agnes"])
    tell.meets("Agnes", None, "Agnes could help, if won over.")(
        "I demand that Agnes release Elspeth.", outcome="success"
    )
    assert tell.stage.find("person", "Agnes").memo.stance == "friend"


def circus(seed=0):
    text = "Valdi has locked Mishka in the wagon. I have to free Mishka."
    reading = {"goal": "free Mishka", "threat": "Valdi", "people": ["Mishka", "Olaf", "Pia"], "companions": ["Pia"]}
    who = {"Olaf": "a man; a strongman; with Ines"}
    notes = "Olaf is a strongman and guards the gate. Pia comes with me."
    return written(text, notes, "A fiddler with a bag of sugar lumps.", seed=seed, place="the fair", who=who, **reading)


def test_whoever_guards_something_is_no_companion_whatever_the_model_says():
    assert names(circus().stage.present) == ["Pia"]


def test_a_deed_for_someone_else_leaves_whoever_is_in_the_way():
    tell = circus().meets("Mishka", None, "").meets("Olaf", "foe", "Olaf bars the way.")
    tell("I feed Mishka sugar lumps", outcome="success")
    assert tell.stage.trouble.name == "Olaf bars the way."
    assert "a bag of sugar lumps" in names(tell.stage.all("thing"))


def test_a_plea_to_the_one_who_is_sought_is_answered():
    tell = circus().meets("Mishka", None, "The door is locked.")
    assert "That gets through to Mishka." in tell("I beg Mishka to trust me", outcome="success")


@pytest.mark.parametrize("seed", range(3))
def test_a_second_failure_to_get_somewhere_arrives_late_and_still_costs(seed):
    tell = circus(seed)
    tell("I run to the stables", outcome="failure")
    assert tell.stage.place.name == "the fair"
    tell("I sprint to the stables", outcome="failure")
    assert tell.stage.place.name == "the stables"
    assert tell.past[-1].beats[0].kind in COSTS


def test_the_last_word_is_not_left_to_the_model():
    tell = circus()
    tell("I bend the bars with a tent pole", outcome="success")
    tell(turn="ending", won=True)
    last = tell.past[-1].beats[-1]
    assert (last.kind, last.ask, bool(last.speech)) == ("farewells", "", True)


def test_a_rabbits_foot_can_be_carried_and_a_bad_foot_cannot():
    assert [*filter(heroes.is_an_object, ["a rabbit's foot", "a bad foot"])] == ["a rabbit's foot"]


def test_a_meeting_that_is_only_a_deadline_is_no_enemy():
    tell = written("I must mend the clock before the council meets.", goal="mend the clock", threat="the council")
    assert tell.stage.threat.memo.stance is None


def ward(seed=0):
    notes = "Matron Greaves is strict. Dr. Ashworth is charming. My friend Doris helps me. "
    notes += "Secret: Dr. Ashworth takes the morphine for himself."
    reading = {"goal": "find out who is stealing the morphine", "threat": "the matron", "place": "the ward"}
    people, who = ["Matron Greaves", "Dr. Ashworth", "Doris"], {"Doris": "a woman; a porter; at the hospital"}
    text = "I must find out who is stealing the morphine, or the matron will blame me."
    return written(text, notes, seed=seed, people=people, who=who, last_scene="the ward", **reading)


@pytest.mark.parametrize("seed", range(3))
def test_a_whodunit_keeps_its_answer_for_the_confession_and_brings_on_whoever_did_it(seed):
    tell = ward(seed)
    assert "takes the morphine" not in tell(turn="twist")
    tell("I follow the footprints to the kitchen", outcome="success", then="climax")
    assert tell(turn="climax").startswith("Dr. Ashworth is brought to bay")
    assert tell.stage.place.name == "the kitchen"
    tell("I hold up the vial", outcome="success", then="reckoning")
    told = tell(turn="reckoning", won=True)
    assert re.search("Ashworth can deny it no longer.*I take the morphine for myself", told)


def test_the_unknown_thief_is_not_met_by_being_spoken_of():
    tell = ward()
    tell("I dust the handle with powder to catch the thief", outcome="success")
    assert "the thief" not in names(tell.stage.all("person"))


def test_a_friend_comes_along_and_a_title_is_not_a_second_person():
    stage = ward().stage
    assert (names(stage.present), stage.threat.name) == (["Doris"], "Matron Greaves")


def test_beside_a_secret_a_clue_is_told_only_of_whoever_the_line_names():
    tell = ward()
    facts = hints.facts_behind("I ask Doris what she saw", tell.ground["setting"], tell.stage, of_anyone=False)
    assert ["Doris" in each for each in facts] == [True]


def test_a_kindness_gets_thanks_and_not_a_yes():
    tell = circus().meets("Olaf", None, "Olaf is hurt.")
    tell("I bandage Olaf", outcome="success")
    assert tell.past[-1].beats[0].begins == ""
    assert tell.stage.find("person", "Olaf").is_friendly


@pytest.mark.parametrize("line", ["I zap Olaf with my baton", "I tie Olaf's laces together", "I photograph Olaf"])
def test_a_deed_that_is_no_kindness_makes_no_friend(line):
    tell = circus().meets("Olaf", None, "The gate is shut.")
    tell(line, outcome="success")
    assert not tell.stage.find("person", "Olaf").is_friendly


def test_to_catch_up_with_whoever_is_in_the_way_makes_no_friend():
    tell = circus().meets("Olaf", None, "Olaf has run off with the key.")
    tell("I swing from an awning to catch up with Olaf", outcome="success")
    assert not tell.stage.find("person", "Olaf").is_friendly


def test_a_drone_of_the_heros_own_comes_along_though_the_model_left_it_off_the_form():
    tell = written(
        "I must reach level 40.", "Neon. BYTE is my sarcastic drone.", who={"BYTE": "a drone; a drone; here"}
    )
    assert names(tell.stage.present) == ["BYTE"]


def test_whoever_lives_there_is_met_on_arriving_and_a_long_name_is_given_once():
    tell = written("I must find the crown.", "Tuck the mole sells maps.", people=["Tuck the mole"], place="the gate")
    tell.stage = tell.stage.after([Note.of("person", "Granny Nettle", standing="away").having(source="world")])
    tell("I walk to Granny Nettle's cottage", is_talk=True)
    assert tell.stage.trouble.name == "Granny Nettle could help, if won over."
    tell.meets("Tuck the mole", None, "Tuck the mole could help, if won over.")
    told = tell("I beg Tuck to help", outcome="failure") + tell("I plead with Tuck", outcome="failure")
    assert (told.count("Tuck the mole"), told.count("Tuck") > 1) == (1, True)


@pytest.mark.parametrize("is_a_sidekicks", [False, True])
def test_a_companion_remarks_on_a_persons_deed_and_not_on_an_ai_players(is_a_sidekicks):
    told = circus()("I leap the fence", outcome="failure", is_a_sidekicks=is_a_sidekicks)
    assert ("Pia" in told) != is_a_sidekicks


def test_a_lost_climax_takes_back_a_prize_that_was_already_in_hand():
    tell = heist()
    tell("I grab the ledger", outcome="success")
    assert "the ledger" in names(tell.stage.all("thing"))
    assert "had all but managed to steal the ledger, and now it is undone." in tell(turn="reckoning", won=False)
    assert "the ledger" not in names(tell.stage.all("thing"))


def test_a_lost_climax_does_not_deny_a_delivery():
    tell = written(
        "I must bring the ledger to Idris.", goal="bring the ledger to Idris", threat="Kell", people=["Idris"]
    )
    tell("I hand Idris the ledger", outcome="success")
    assert "failed to" not in tell(turn="reckoning", won=False)


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("oh no not the dark. I switch on my torch", "I switch on my torch"),
        ("He's here? I sneak in", "I sneak in"),
        ("Where is he? I mean it.", "Where is he? I mean it."),
    ],
)
def test_an_outburst_before_a_deed_is_no_part_of_it(line, deed):
    assert clauses.as_a_deed(line) == deed


def test_things_that_are_only_jotted_down_are_carried():
    assert heroes.things_in("linebacker, hates books, big softie. flashlight, car keys") == ["flashlight", "car keys"]


@pytest.mark.parametrize("threat", ["the gas giant", "the black hole", "the comet"])
def test_a_heavenly_body_has_no_will_whatever_the_model_calls_it(threat):
    tell = written(f"We must escape {threat}.", threat=threat, who={threat: f"a {threat[4:]}; Jupiter; ahead"})
    assert tell.stage.threat.memo.stance is None


def test_a_place_ends_before_myself():
    assert goings.destination("I paddle across to the ruined mill myself.") == "the ruined mill"


def test_a_thing_that_is_named_for_a_place_does_not_keep_the_hero_from_it():
    tell = written("I must restart the reactor.", hero="An engineer with an engine deck pass.", place="the bridge")
    tell("I climb down to the engine deck", outcome="success")
    assert tell.stage.place.name == "the engine deck"


def test_the_enemy_is_not_left_behind_at_the_climax():
    tell = heist()
    tell(turn="climax")
    tell("I run to the harbour", outcome="success")
    assert (tell.stage.place.name, "Scragg" in names(tell.stage.present)) == ("the harbour", True)


def test_a_search_at_the_twist_finds_the_secret_and_nothing_against_it():
    tell = lighthouse()
    tell("I search the desk", outcome="success", then="twist")
    assert "findings" not in [beat.kind for beat in tell.past[-1].beats]


def test_whoever_has_been_found_out_gives_way_but_is_no_friend():
    tell = lighthouse()
    tell(turn="twist")
    tell.meets("Calum", None, "Calum has the key.")("I tell Calum to open up", outcome="success")
    assert tell.stage.find("person", "Calum").memo.stance == "wary"


def test_a_blow_after_a_quip_is_no_plea():
    assert deeds.manner_of('"Catch!" I knock the bell out of her nest.') == "force"


def test_two_who_are_helped_are_not_one_person_and_being_seen_is_no_threat():
    text = "I must finish the cake for Mrs Abara and Nkechi without being seen."
    reading = {"goal": "finish the cake", "threat": "being seen", "for_whom": "Mrs Abara and Nkechi"}
    stage = written(text, people=["Mrs Abara", "Nkechi"], **reading).stage
    assert (stage.threat.name, sorted(names(stage.all("person")))) == ("time", ["Mrs Abara", "Nkechi"])


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("wade sells the horse", "Wade sells the horse"),
        ("i check penny's cinch", "I check Penny's cinch"),
        ("wade across the creek", "wade across the creek"),
        ("i rub the penny's edge", "I rub the penny's edge"),
    ],
)
def test_a_name_that_is_also_a_word_gets_its_capital_where_it_is_used_as_a_name(typed, read):
    assert spelling.with_its_capitals(typed, ["Wade", "Penny"]) == read


def test_no_mishap_destroys_what_the_goal_is_about():
    continuity = Continuity(stage=written("I must finish the cake.", goal="finish the cake").stage, line="the cake")
    assert continuity.fault(told := "The cat has already eaten the cake.", told) == "the story needs the cake"
    assert continuity.fault(told := "The icing slides off the cake.", told) is None


def test_a_glance_before_a_dash_is_no_search():
    assert not inquiries.looks("I check the cinch, line up at the start and ride hard")


def test_the_twist_may_bring_on_a_known_enemy_but_never_a_hidden_one():
    def twists(threat):
        for seed in range(12):
            tell = written(f"I must beat {threat}.", seed=seed, goal="win the cup", threat=threat * threat.istitle())
            tell("I train hard", outcome="success")
            yield "turns up" in tell(turn="twist")

    assert (any(twists("Stroud")), any(twists("whoever it is"))) == (True, False)


def test_whoever_has_yet_to_come_is_not_sighted():
    assert "clerk" not in sightings.at_first_hand("You sneak in before the clerk gets back.")


WRECKING = "Drever was tied up in the boathouse by a wrecker named Silas Flett, who has the lamp room key."


def test_a_wrong_may_be_told_in_the_passive():
    assert [knowledge.is_a_wrong_by(name, WRECKING) for name in ("Silas Flett", "Drever")] == [True, False]


def test_no_hint_is_of_a_thing_that_somebody_has():
    assert "key" not in hints.secret_behind("I search", "", f"Secret: {WRECKING}", lighthouse().stage)


def test_to_leave_someone_to_it_is_to_go_nowhere():
    assert goings.destination("I leave Morag to her sulking and search the ground") == ""


def test_a_theft_does_not_start_in_the_vault():
    goal = "steal the chip from the Kessler Tower vault"
    stage = written(f"I must {goal}.", goal=goal, place="the Kessler Tower vault").stage
    assert (stage.lair.name, stage.is_at_the_lair) == ("the Kessler Tower vault", False)


def test_whoever_is_waited_for_is_not_sighted():
    assert "ferryman" not in sightings.at_first_hand("You wait under the bell for the ferryman. It tolls.")
