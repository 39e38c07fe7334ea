"""A player's line comes before the director's plan, and nothing is said twice."""

import re
from itertools import combinations

import pytest

from narrator.story import echoes, goings, handling, sightings
from narrator.story.lists import lists
from support.directing import Telling, names, written


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("“Come if you like.” I ride on to the mill pond to find Hildra.", "the mill pond"),
        ("I swear never to tell, then follow the map through the dust to an old air shaft.", "an old air shaft"),
        ("I leave the horses to their owners and limp to the assay office.", "the assay office"),
        ("I give him a canteen, and we ride out for the well.", "the well"),
        ("I wheel my cart to the checkpoint", "the checkpoint"),
        ("I drag the drawing to the piano stool", ""),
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
    assert "Rook is not beaten yet." in tell(turn="climax")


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
    assert handling.borne("I pay Bo my twenty credits for her best radishes") == "the best radishes"


@pytest.mark.parametrize(
    ("line", "echo"),
    [
        ('I bow, and urge her to agree: "Sit at our table."', "You bow, and urge her to agree."),
        ('"Come along." I ride on.', "You ride on."),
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
