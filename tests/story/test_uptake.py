"""A player's line comes before the director's plan, and nothing is said twice."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from narrator.story import clauses, deeds, echoes, forms, goings, handling, knowledge, sightings
from narrator.story.lists import lists
from narrator.story.stage import Note, Stage
from support.directing import PREMISE, Telling, names, written


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("“Come if you like.” I ride on to the mill pond to find Hildra.", "the mill pond"),
        ("I swear never to tell, then follow the map through the dust to an old air shaft.", "an old air shaft"),
        ("I leave the horses to their owners and limp to the assay office.", "the assay office"),
        ("I give him a canteen, and we ride out for the well.", "the well"),
        ("I wheel my cart to the checkpoint", "the checkpoint"),
        ("I drag the drawing to the piano stool", ""),
        ("I head for the hideout. Which building is it?", ""),
        ('I head for the hideout. "Are you coming?"', "the hideout"),
        ("I run for the lantern", ""),
        ("I limp up to the eldest Warden", ""),
        ('"I go to the mill every day," I lie.', ""),
        ("I tell him to pack and go to the mill", ""),
    ],
)
def test_a_line_goes_where_its_deeds_do_whatever_is_said_in_it(line, place):
    assert goings.destination(line) == place


def test_whoever_a_speech_names_stays_away():
    tell = Telling()
    tell('I hold up the lantern. "Look at this. Old Nan gave it to me."', outcome="success")
    assert "Old Nan" not in names(tell.stage.present)


@pytest.mark.parametrize("seed", range(4))
def test_a_favour_that_is_asked_on_arriving_is_not_asked_again(seed):
    tell = Telling(seed)
    told = tell("I limp to the Eel Stairs to ask Old Nan for her map.", outcome="success")
    assert "agrees to give Ines her map" in told
    assert (tell.stage.trouble, tell.stage.find("person", "Old Nan").memo.stance) == (None, "friend")
    assert "the map" in names(tell.stage.all("thing"))


def test_whoever_has_been_beaten_on_arriving_does_not_start_afresh():
    tell = Telling()
    tell("I go to the Eel Stairs and face Old Nan.", fate="She backs down.", outcome="success")
    assert not any(beat.speech and "Old Nan" in beat.mentions for beat in tell.past[-1].beats)


def test_whoever_a_line_goes_to_look_for_is_found_as_the_notes_have_them():
    tell = Telling()
    tell("I sneak into the boathouse and look for Old Nan.", outcome="success")
    assert "Old Nan" in names(tell.stage.present)
    assert "findings" not in [beat.kind for beat in tell.past[-1].beats]


def test_someone_is_found_at_their_own_place_and_not_at_one_named_beside_it():
    setting = "The trail runs from Gannet Station past Mother Okafor's well."
    tell = written("I must get there.", setting, place="Gannet Station", people=["Mother Okafor"])
    tell(turn="opening")
    assert "Mother Okafor" not in names(tell.stage.present)


def facing_rook():
    tell = written("I must stop Rook.", goal="stop Rook", threat="Rook", place="the quay")
    assert "Rook" in tell("I laugh at Rook to his face.", outcome="success")
    return tell


def test_an_enemy_who_is_bested_in_person_answers_and_is_not_met_for_the_first_time_later():
    tell = facing_rook()
    assert tell.past[-1].beats[0].kind == "reverses"
    assert "Now Rook rounds on Ines." in tell(turn="climax")


@pytest.mark.parametrize(("line", "speaks"), [("I persuade Rook to go.", True), ("I knock Rook out.", False)])
def test_an_enemy_who_is_beaten_speaks_only_after_words(line, speaks):
    tell = facing_rook()
    tell(turn="climax")
    tell(line, outcome="success", then="reckoning")
    assert ("“" in tell(turn="reckoning", won=True)) == speaks


def test_words_at_a_climax_that_goes_on_are_answered():
    tell = facing_rook()
    tell(turn="climax")
    assert re.fullmatch("Rook [^“]+“.+”", tell("I beg Rook to think of his mother.", outcome="success"))


def test_what_was_snatched_comes_back_when_its_taker_is_beaten():
    tells = (Telling(seed).meets("Rook", "foe", "Rook bars the way.") for seed in range(30))
    tell = next(each for each in tells if "snatches" in each("I glare.", outcome="failure"))
    tell("I trip him.", outcome="success")
    assert (names(tell.stage.all("thing")), "get a lantern back" in names(tell.stage.threads)) == (["a lantern"], False)


def test_nobody_is_given_a_fate_whose_end_the_players_have_told():
    tell = Telling()
    tell(turn="reckoning", won=True)
    assert "Pell" not in tell(turn="ending", won=True, fate="I put Pell on the boat home.")


def test_a_contest_is_settled_at_the_contest_and_not_wherever_it_is_held():
    premise = "I want to win the noodle contest on Orbital Nine."
    tell = written(premise, goal="win the noodle contest", bound_for="Orbital Nine", place="the market")
    assert tell.stage.lair.name == "the noodle contest"


@pytest.mark.parametrize(
    ("passage", "things"),
    [
        ("“I will lend you a warm blanket, and a knife for the road.”", ["a warm blanket", "a knife"]),
        ("“Take this key. It opens the vault.”", ["the key"]),
        ("She hands you a lamp from the watch tower.", ["a lamp"]),
        ("“I will never give you the key.”", []),
        ("“Why should I lend you a lamp?”", []),
        ("He gives you a long look.", []),
    ],
)
def test_what_is_given_or_lent(passage, things):
    assert sightings.given(passage) == things


def test_what_is_found_is_kept_but_not_what_it_is_found_in():
    assert sightings.found_by("You find a torn note in a bag. You find a stain on the map.", "You") == ["a torn note"]


@pytest.mark.parametrize(
    ("line", "used", "parted"),
    [
        ("I wrap the blanket round me, and light my lamp.", ["the lamp", "the blanket"], ""),
        ("I give him my lamp.", [], "him my lamp"),
        ("I give him one of my biscuits.", ["the biscuits"], ""),
        ("I throw my rope to Tam.", ["the rope"], ""),
        ("I wire my battery into the pump.", [], "my battery into the pump"),
    ],
)
def test_what_a_line_uses_and_what_it_parts_with(line, used, parted):
    assert (handling.gear_used(line), handling.parted_with(line)) == (used, parted)


def test_what_is_paid_for_is_carried():
    assert handling.taken("I pay Bo my twenty credits for her best radishes") == ["the best radishes"]


@pytest.mark.parametrize(
    ("line", "echo"),
    [
        ('I bow, and urge her to agree: "Sit at our table."', "You bow, and urge her to agree."),
        ('"Come along." I ride on.', "You ride on."),
        ("Never mind the old hut. I climb.", "You climb."),
        ('I carve "Tom" on the door.', 'You carve "Tom" on the door.'),
    ],
)
def test_a_deed_is_told_back_without_its_speeches(line, echo):
    assert echoes.echo_of(line) == echo


@pytest.mark.parametrize(
    ("sentence", "is_repeated"),
    [
        ("The doors hiss open.", True),
        ("It is all steel and glass.", True),
        ("The Tide Guild has doors of glass.", False),
    ],
)
def test_a_turn_of_phrase_is_known_again(sentence, is_repeated):
    earlier = echoes.turns_of_phrase("The doors hiss shut on the Tide Guild's hall of steel and glass.")
    assert bool(echoes.turns_of_phrase(sentence, given="the Tide Guild") & earlier) == is_repeated


def test_no_two_wordings_in_the_lists_share_five_words():
    def runs(wording):
        stretches = (re.findall(r"[\w']+", each.lower()) for each in re.split(r"\{.*?\}", wording))
        return {tuple(words[at : at + 5]) for words in stretches for at in range(len(words) - 4)}

    kinds = {kind: {words for each in rows for words in (each.tell, each.says)} for kind, rows in lists().beats.items()}
    pairs = ((one, other) for ours, theirs in combinations(kinds.values(), 2) for one in ours for other in theirs)
    assert [(one, other) for one, other in pairs if one != other and runs(one) & runs(other)] == []


@pytest.mark.parametrize("seed", range(10))
def test_a_whole_story_recites_its_goal_once_and_reuses_no_lead_in(seed):
    tell, told = Telling(seed), []
    told.append(tell(turn="opening"))
    told.append(tell("I walk to the Eel Stairs", is_talk=True))
    told += [tell(f"I ask Old Nan about {each}", outcome="success") for each in ("boats", "tides", "nets")]
    told += [tell("I force the door", outcome="failure"), tell(turn="twist"), tell(turn="climax")]
    told += [tell(turn="reckoning", won=True), tell(turn="ending", won=True)]
    starts = [beat.start for each in tell.past for beat in each.beats if beat.start]
    assert (" ".join(told).count("find Tomas"), len(starts)) == (1, len(set(starts)))


def test_a_deed_that_follows_a_speech_is_an_attempt():
    assert deeds.is_an_attempt('"Let them go." I hang the bell, and ring it.', is_opposed=True, is_in_doubt=False)
    assert not deeds.is_an_attempt('"Let them go," I say.', is_opposed=True, is_in_doubt=False)


def test_whoever_agrees_to_guide_the_hero_comes_along():
    tell = Telling().meets("Ada", None, "Ada could help, if won over.")
    tell("I promise Ada a fortune if she guides us.", outcome="success")
    tell("I walk to the mill.", is_talk=True)
    assert "Ada" in names(tell.stage.present)


def test_what_is_passed_to_another_hero_is_theirs():
    tell = Telling(premise=replace(PREMISE, names={"p": "Ines", "q": "Osk"}))
    tell("I pass the lantern to Osk, and row on.", outcome="success")
    assert [names(tell.stage.held_by(seat, "thing")) for seat in "pq"] == [[], ["a lantern"]]


def test_a_boat_pole_is_no_boat():
    tell = written("I must cross by boat.", hero="A ferryman with a boat pole.", vehicle="a boat")
    assert names(tell.stage.held_by("p", "thing")) == ["a boat pole"]


def test_a_hero_who_is_described_briefly_is_given_no_faults():
    assert forms.answers("character", "", "A ferryman.") == ["Ferryman", "Determined", "Resourceful"]


def test_the_cat_is_whoever_the_notes_call_so_and_an_adverb_is_nobody():
    setting = "The cat Bishop hunts anything small. Secretly, the ring is inside the piano."
    tell = written("I must find the ring.", setting, people=["Bishop"])
    tell("I tickle the cat.", outcome="success")
    assert (names(tell.stage.all("person")), names(tell.stage.present)) == (["Bishop"], ["Bishop"])


def test_to_go_to_the_piano_is_to_stay_in_the_room():
    tell = Telling().meets("Ada", None, "Ada is packing.")
    tell("I climb into the piano.", outcome="success")
    assert (tell.stage.place.name, "Ada" in names(tell.stage.present)) == ("the piano", True)


@pytest.mark.parametrize(
    ("line", "is_alone", "told"),
    [
        ("I open a stall.", True, "You open a stall."),
        ("I open a stall.", False, "Osk Varga opens a stall."),
        ("That night Ilka and I dig. I sleep", True, "That night Ilka and you dig. You sleep."),
        ("I prosper.", False, "Osk Varga prospers."),
        ("Osk rows Tansy everywhere", False, "Osk rows Tansy everywhere."),
    ],
)
def test_a_closing_word_is_told_as_it_was_given(line, is_alone, told):
    assert echoes.closing_word(line, "Osk Varga", is_alone=is_alone) == told


def test_a_rescue_starts_in_the_town_leads_to_its_people_and_ends_on_the_ship():
    setting = "Stromness, Orkney, 1823. Maggie Flett keeps the Pilot's Arms and knows the boatmen."
    reading = {"goal": "get Wren off the Perdita", "place": "the Perdita", "bound_for": "Stromness, Orkney"}
    stage = written("I must get Wren off the Perdita.", setting, **reading).stage
    assert names(stage.all("place")) == ["the Pilot's Arms", "the Perdita", "Stromness"]
    assert names([stage.lair, stage.place]) == ["the Perdita", "Stromness"]


@pytest.mark.parametrize(
    ("goal", "threat"), [("move the troll", "the troll Grumm"), ("talk Hildra into going", "Hildra")]
)
def test_a_loner_sends_nobody(goal, threat):
    for seed in range(20):
        tell = written(f"I must {goal}. I fear {threat}.", goal=goal, threat=threat, place="the mill", seed=seed)
        told = [tell(turn="opening"), tell("I climb", outcome="success"), tell(turn="onward"), tell(turn="twist")]
        assert not re.search("sent by|paid by|orders|offer from|working for|answer to", " ".join(told))


def test_a_guide_leads_to_the_place_of_the_goal_and_not_to_its_deadline():
    premise = "A troll sits on the spring. I must move him before the harvest fair."
    tell = written(premise, goal="move the troll from the spring", bound_for="the spring", place="the village")
    tell.meets("Pim", None, "Pim could help, if won over.")("I ask Pim to show me the path.", outcome="success")
    assert "follow the trail to the spring" in names(tell.stage.threads)


@pytest.mark.parametrize(
    ("line", "place"), [("I limp to the inn and beg for a boat.", "the inn"), ("I sneak into the inn.", "the quay")]
)
def test_a_failure_stops_the_going_only_if_that_was_the_risk(line, place):
    tell = Telling()
    tell(line, outcome="failure")
    assert tell.stage.place.name == place


@pytest.mark.parametrize(("place", "present"), [("the spring", ["the troll Grumm"]), ("the mill", [])])
def test_the_enemy_is_where_the_premise_says(place, present):
    premise, threat = (
        "The mill is dry, as a troll is sitting on the spring. The troll Grumm must go.",
        "the troll Grumm",
    )
    tell = written(premise, goal="move the troll", threat=threat, place="the village", places=[place])
    tell(f"I walk to {place}.", is_talk=True)
    assert [name for name in names(tell.stage.present) if "troll" in name] == present


def test_a_borrowed_boat_is_not_carried():
    tell = Telling()
    tell("I borrow a skiff from the slip.", outcome="success")
    assert names(tell.stage.convoy) == ["a skiff"]


def test_an_enemy_who_is_asked_answers():
    tell = facing_rook()
    tell("I ask Rook why he does it.", outcome="success")
    assert [(beat.kind, beat.speaker) for beat in tell.past[-1].beats] == [("replies", "Rook")]


@pytest.mark.parametrize(
    ("narration", "is_gone"),
    [
        ("Dutch Haller turns red, and storms off.", True),
        ("Haller flees.", True),
        ("Haller raises his left hand, and the dog runs off.", False),
    ],
)
def test_whoever_plainly_goes_off_has_gone(narration, is_gone):
    assert sightings.goes_off(narration, "Dutch Haller") == is_gone


def test_what_the_last_line_has_in_hand_is_not_found_again():
    tell = Telling()
    tell(turn="climax")
    tell("I pull Tomas out of the water.", outcome="success", then="reckoning")
    assert "at last, is Tomas" not in tell(turn="reckoning", won=True)


def test_a_title_does_not_end_what_is_only_spoken_of():
    assert "Abara" not in deeds.in_reach("I pluck the strings, so that Mr. Abara will come.")


@pytest.mark.parametrize(
    ("line", "echo"),
    [
        ('Show the grenade. "This is the plan."', "You show the grenade."),
        ("climb the wall", "You climb the wall."),
        ("Tell me where he is.", ""),
        ("Open the gate, please.", ""),
        ("Drop your gun.", ""),
        ("Run for it!", ""),
    ],
)
def test_a_deed_may_have_no_subject_but_an_order_is_no_deed(line, echo):
    assert echoes.echo_of(line) == echo


def test_whoever_agrees_to_drive_the_hero_somewhere_is_met_and_leads_there():
    tell = Telling()
    tell("I find Old Nan and ask her to drive me to the barracks.", outcome="success")
    assert tell.stage.find("person", "Old Nan").memo.stance == "companion"
    assert "follow the trail to the barracks" in names(tell.stage.threads)


@pytest.mark.parametrize(("line", "is_along"), [("We walk to the mill.", True), ("I walk to the mill.", False)])
def test_we_takes_a_friend_along(line, is_along):
    tell = Telling().meets("Ada", "friend", "Ada is waiting.")
    tell(line, is_talk=True)
    assert ("Ada" in names(tell.stage.present)) == is_along


def test_a_machine_is_met_where_the_notes_put_it():
    tell = written(
        "I must stop the drone.", "The drone is in the pump hall.", goal="stop the drone", threat="the drone"
    )
    tell("I walk to the pump hall.", is_talk=True)
    assert "the drone" in names(tell.stage.present)


@pytest.mark.parametrize(
    ("line", "deed"),
    [
        ("uh sure man, I grab the other end", "I grab the other end"),
        ("From the ground I fire at him.", "I fire at him."),
        ("What happens if I jump?", "What happens if I jump?"),
        ("Ilka and I dig.", "Ilka and I dig."),
    ],
)
def test_a_deed_may_come_late_in_its_line(line, deed):
    assert clauses.as_a_deed(line) == deed


@pytest.mark.parametrize("label", ["Secret - ", "Secret — ", "SECRET—", "Twist -- "])
def test_a_dash_will_do_after_a_secrets_label(label):
    assert knowledge.secrets_in(f"It rains. {label}Tasha is a ghost.") == ["Tasha is a ghost."]


@pytest.mark.parametrize("seed", range(8))
def test_no_stranger_brings_their_own_troubles_after_the_twist(seed):
    tell = written("I must stop the flood.", goal="stop the flood", place="the dam", seed=seed)
    tell(turn="twist")
    for place in ("the mill", "the weir", "the barn"):
        tell(f"I walk to {place}.", is_talk=True)
    assert "strangers" not in [beat.kind for each in tell.past for beat in each.beats]


def test_a_start_that_the_model_made_up_gives_way_to_the_notes():
    tell = written("I must find Tasha.", "The Starlite Motel, Nevada, 1994.", goal="find Tasha", place="the town")
    assert tell.stage.place.name == "the Starlite Motel"


def test_a_nameless_obstacle_that_is_overcome_leaves_the_stage():
    tell = Telling().meets("a security drone", None, "The way on is barred by a security drone.")
    tell("I cut its cable.", outcome="success")
    assert "a security drone" not in names(tell.stage.present)


def test_an_enemy_is_one_person_by_any_part_of_their_name():
    tell = written("I must beat Rashid.", "Rashid the Hawk always wins.", threat="Rashid", people=["Rashid the Hawk"])
    tell(turn="climax")
    assert [note.name for note in tell.stage.all("person") if "Rashid" in note.name] == ["Rashid the Hawk"]


def test_a_search_in_the_right_place_finds_the_secret():
    tell = written("I must win the race.", "Secretly, the marker flags have been moved.", goal="win the race")
    assert "have been moved" not in tell("I examine the saddle.", outcome="success")
    assert "The marker flags have been moved." in tell("I examine the marker flags.", outcome="success")


def test_sweets_are_given_away_with_their_bag_and_are_nobody():
    tell = written("I must go.", hero="A bassist with a bag of gummy worms.").meets("Lila", None, "Lila is hungry.")
    tell("I give Lila the gummy worms.", outcome="success")
    assert (tell.stage.all("thing"), "the gummy worms" in names(tell.stage.present)) == ([], False)


def test_a_mount_comes_along():
    tell = written("I must win.", hero="A rider. She carries a compass, and rides the camel Biscuit.")
    assert names(tell.stage.present) == ["Biscuit"]


@pytest.mark.parametrize("seed", range(4))
def test_a_mysterys_secret_is_its_ending_and_a_company_does_not_walk_up(seed):
    setting = "Felix is the admin. Secretly, Halcyon Corp paid Felix to wipe the day."
    reading = {"goal": "find out who did it", "people": ["Felix", "Halcyon Corp"], "place": "Block 9"}
    tell = written("I must find out who did it.", setting, seed=seed, **reading)
    assert "Halcyon" not in " ".join([tell(turn="opening"), tell(turn="twist"), tell(turn="climax")])
    assert "Halcyon Corp paid Felix" in tell(turn="reckoning", won=True)


def test_whoever_is_tracked_down_is_there_and_whoever_is_announced_is_not():
    tracking, announcing = Telling(), Telling()
    tracking("I track Old Nan to her flat.", outcome="success")
    announcing("I shout to everyone: Old Nan lied.", outcome="success")
    assert ["Old Nan" in names(each.stage.present) for each in (tracking, announcing)] == [True, False]


def test_whoever_is_only_got_past_is_not_won_over():
    tell = Telling().meets("the ants", None, "The way is cut off by a column of ants.")
    tell("I swing across, above the ants.", outcome="success")
    assert tell.stage.find("person", "the ants").memo.stance is None


def test_nobody_is_sent_to_the_flat_that_they_are_in():
    setting, reading = "A small flat in Glasgow.", {"place": "the small flat", "places": ["Abara's flat"]}
    assert names(written("I must quiet Abara's flat.", setting, **reading).stage.all("place")) == ["the small flat"]


def test_a_place_is_found_by_its_own_name_before_one_that_is_part_of_it():
    stage = Stage().after(Note.of("place", name) for name in ("the tenement in Lagos", "Lagos"))
    assert stage.find("place", "the tenement in Lagos").name == "the tenement in Lagos"


def test_the_one_who_is_sought_answers_once_found():
    tell = Telling().meets("Tomas", None, "Tomas is in chains.")
    tell("I ask Tomas why he left.", outcome="success")
    assert tell.past[-1].beats[0].speaker == "Tomas"


@pytest.mark.parametrize(
    ("line", "thing", "is_gone"),
    [
        ("I take out the ledger and hand it to Idris", "the ledger", True),
        ("I draw my knife and throw it at him", "a curved knife", True),
        ("I open the door with my key and leave it open", "a key", False),
        ("I raise my lamp and give them a wave", "a lamp", False),
        ("I tackle the clerk and tie him to a pillar with my rope", "a coil of rope", True),
        ("I put my six coppers on her counter", "six copper coins", True),
        ("I put the crown on Darlene's head", "the crown", True),
        ("I put my lamp on the floor and listen", "a lamp", False),
        ("I hang the bell on the hawthorn", "the harvest bell", True),
        ("I hang on to the rope", "a rope", False),
    ],
)
def test_a_thing_that_is_left_with_someone_or_somewhere_is_no_longer_carried(line, thing, is_gone):
    tell = Telling()
    tell.stage = tell.stage.after([Note.of("thing", thing, standing="here", holder="p")])
    tell(line, outcome="success")
    assert (thing not in names(tell.stage.all("thing"))) == is_gone


@pytest.mark.parametrize(
    ("line", "echo"),
    [
        ("We drive to the fair and I sign us up", "Bo drives to the fair and signs them up."),
        ("I corner Dwight and ask why", "Bo corners Dwight and asks why."),
        ("I just about get there", "Bo manages to just about get there."),
    ],
)
def test_whatever_follows_i_is_taken_for_a_verb(line, echo):
    assert echoes.echo_of(line, "Bo") == echo


@pytest.mark.parametrize(
    ("line", "echo"),
    [
        ("I'll distract the guards with a dance.", "You distract the guards with a dance."),
        ("We're gonna jump for it", "You jump for it."),
        ("I'll pay you double.", ""),
        ("I'm going to the mill.", ""),
        ("I will not move.", ""),
    ],
)
def test_a_deed_may_be_put_as_an_intent(line, echo):
    assert echoes.echo_of(line) == echo


@pytest.mark.parametrize("line", ["Log, day 260. Yun is walking again.", "The Colonel asks Agnes to dance."])
def test_a_closing_word_that_is_told_as_a_narrator_would_is_kept(line):
    assert echoes.closing_word(line, "Colonel Tibbs", is_alone=False) == line
