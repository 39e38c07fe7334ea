import pytest

from narrator.story import beings, deeds, descriptions, echoes, forms, goals, goings, heroes, phrases, places
from narrator.story.answers import question_in


@pytest.mark.parametrize(
    ("line", "place", "is_a_stroll"),
    [
        ("I let the thief go and walk to the harbour", "the harbour", True),
        ("We head back to Port Ansel.", "Port Ansel", True),
        ("let's go to my old workshop", "the old workshop", True),
        ("I thank her, then set off for the mill", "the mill", True),
        ("I sneak into the guard room and listen", "the guard room", False),
        ("I steal the key and walk to the harbour", "the harbour", False),
        ("I go to the vault to take the crown", "the vault", False),
        ("I walk through the flames to the altar", "the altar", False),
        ("I walk into the burning barn", "the burning barn", False),
        ("Should we go to the mill?", "", False),
        ("I won't go to the mill", "", False),
        ("I tell him to go to the mill", "", False),
        ("I walk to room 4.", "room 4", True),
        ("I go to sleep", "", False),
        ("I try to pick the lock", "", False),
    ],
)
def test_where_a_line_goes(line, place, is_a_stroll):
    assert (goings.destination(line), goings.is_a_stroll(line)) == (place, is_a_stroll)


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("What am I carrying?", "things"),
        ("what’s in my pockets", "things"),
        ("inventory", "things"),
        ("Wait, who else is here?", "people"),
        ("WHERE ARE WE NOW??", "place"),
        ("what was my goal again", "goal"),
        ("Where am I going wrong?", None),
        ("Guard, who is here?", None),
    ],
)
def test_questions_for_the_stage(line, question):
    assert question_in(line) == question


@pytest.mark.parametrize(
    ("description", "calling"),
    [
        ("Ines, a retired diver with a bad knee", "Retired Diver"),
        ("A thief.", "Thief"),
        ("An old soldier who hates boats", "Old Soldier"),
        ("A miller's son, quick and vain, with a sack of flour", "Miller's Son"),
        ("Tall and sad", ""),
    ],
)
def test_a_heros_calling(description, calling):
    assert heroes.calling_of(description) == calling


@pytest.mark.parametrize(
    ("notes", "people"),
    [
        (
            "Sexton Abel is at the belfry. He saw it all.\nMother Ouzel lives at the weir.",
            ["Sexton Abel", "Mother Ouzel"],
        ),
        ("It rains. Idris, the cook, owes money. Bex, who drives, is loyal.", ["Idris", "Bex"]),
        ("Harrowmere is a village. Nobody knows why. The Guild wants it. Abel's dog bit him. He howled.", []),
    ],
)
def test_the_people_in_setting_notes(notes, people):
    assert descriptions.people_in(notes) == people


def test_the_places_in_setting_notes():
    notes = "Ouzel lives at the Eel Weir, and knows that it is hidden under the old mill.\nAbel is in a temper."
    assert places.places_in(notes) == ["the Eel Weir", "the old mill"]


@pytest.mark.parametrize(
    ("line", "vow"),
    [
        ("I promise her that I will come back, and run.", "come back"),
        ("I swear that the wreckers will never know.", ""),
    ],
)
def test_a_promise_is_the_heros_own(line, vow):
    assert deeds.promise_in(line) == vow


def test_what_can_be_carried():
    things = ["a torn map", "a hidden door", "muddy footprints", "scratches on the wall", "a key on a chain"]
    assert [*filter(descriptions.can_be_carried, things)] == ["a torn map", "a key on a chain"]


def test_who_counts_as_somebody():
    passage = "A log cart rolls by. A guard waves. A heron tilts her head. The Wardens dig. The wind howls."
    met = ["a log cart", "a guard", "a heron", "the Wardens", "the wind"]
    assert [each for each in met if beings.is_a_being(each, passage)] == ["a guard", "a heron", "the Wardens"]


@pytest.mark.parametrize(
    ("text", "place", "same"),
    [
        ("Abel is at the belfry.", "the empty belfry", True),
        ("Abel is at the old belfry.", "the belfry", True),
        ("Nico works in the dining car.", "the dining car", True),
        ("Nico works in the dining car.", "the baggage car", False),
    ],
)
def test_places_of_one_kind_are_told_apart(text, place, same):
    assert phrases.speaks_of(text, place) == same


@pytest.mark.parametrize(
    ("hero", "traits"),
    [
        ("A sweep, cheeky and quick on his feet, with a brush.", ["Sweep", "Cheeky", "Quick On His Feet"]),
        ("A loud, kind bus driver. He carries a thermos.", ["Loud Kind Bus Driver"]),
        ("Ines, a retired diver with a bad knee.", ["Retired Diver"]),
        ("ex dentist, great cook. brings his lucky pan everywhere", ["Ex Dentist", "Great Cook"]),
        ("A knee-high cleaning robot with a huge ego.", ["Knee-high Cleaning Robot"]),
        ("", []),
    ],
)
def test_what_a_hero_can_rely_on(hero, traits):
    assert heroes.traits_of(hero) == traits


def test_which_threats_can_scheme():
    schemers = ["Colonel Brandt", "the Heron King", "the Frost Witch", "the smugglers", "the cult", "the sheriff"]
    forces = ["the wildfire", "the fever", "the winter", "the Grey Rot", "Hurricane Ida", "the wolf", "the deadline"]
    assert [*filter(beings.has_a_will, [*schemers, *forces])] == schemers


@pytest.mark.parametrize(
    ("goal", "its_object", "prize"),
    [
        ("steal back the ledger from Brandt", "the ledger", "the ledger"),
        ("find and bring a kitten home to Agnes", "a kitten", "the kitten"),
        ("rescue Tod before the frost", "Tod", "Tod"),
        ("stop the flood", "the flood", ""),
        ("find the truth", "the truth", ""),
        ("get the camels across the flats", "the camels", ""),
        ("win the riddle contest", "the riddle contest", ""),
        ("survive", "", ""),
    ],
)
def test_what_a_goal_is_about(goal, its_object, prize):
    assert (goals.object_of(goal), goals.prize_of(goal)) == (its_object, prize)


@pytest.mark.parametrize(
    ("notes", "is_one"),
    [
        ("The lead camel is called Senator.", True),
        ("Her mule Senator bites.", True),
        ("Senator, an old horse, bites.", True),
        ("Senator owns a horse.", False),
    ],
)
def test_who_is_an_animal(notes, is_one):
    assert beings.is_an_animal("Senator", notes) == is_one


@pytest.mark.parametrize(
    ("premise", "goal"),
    [
        ("A heron locked the Spring in a walnut. Mabel wants to win it back.", "win the Spring back"),
        ("Crake wants to drown us, and I must stop my village flooding.", "stop the village flooding"),
        ("I just want everybody to be here at sunrise.", "get everybody to be here at sunrise"),
        ("It rains.", ""),
    ],
)
def test_the_goal_that_a_premise_states(premise, goal):
    assert goals.stated_in(premise) == goal


@pytest.mark.parametrize(
    ("line", "name", "worked", "echo"),
    [
        ("I tell him that I am lost, and show my map", "", True, "You tell him that you are lost, and show your map."),
        ("I try to hide myself in the mine. Quickly!", "", True, "You hide yourself in the mine."),
        ("We heave together.", "", False, "You try to heave together."),
        ('I shout "my turn!"', "", True, 'You shout "my turn!"'),
        ("I drop my bag and run", "Teo", True, "Teo drops their bag and runs."),
        ("I quietly pry it up, then toss Jo a key", "Teo", True, "Teo quietly pries it up, then tosses Jo a key."),
        ("I ask him to stay and help", "Teo", True, "Teo manages to ask him to stay and help."),
        ("I grab the bread and cheese", "Teo", True, "Teo manages to grab the bread and cheese."),
        ("ok. deep breath!! I push the letter", "", False, "You try to push the letter."),
        ("I duck. I run", "", True, "You duck."),
        ("I jumped over it", "Teo", False, ""),
        ("I am ready to jump", "", True, ""),
        ("Ich springe", "", True, ""),
    ],
)
def test_a_deed_is_told_back_where_that_takes_only_a_change_of_person(line, name, worked, echo):
    assert echoes.echo_of(line, name, worked=worked) == echo


@pytest.mark.parametrize(
    ("description", "role"),
    [
        ("The cat, Bo, patrols the stairs.", "the cat"),
        ("Bo the janitor has keys.", "the janitor"),
        ("My pilot Bo is waiting.", "the pilot"),
        ("There is a fixer called Bo.", "a fixer"),
        ("The mayor will pay Bo well.", ""),
        ("Nan gave Bo the key.", ""),
    ],
)
def test_what_someone_is_is_read_from_the_notes(description, role):
    assert descriptions.role_in("Bo", description) == role


@pytest.mark.parametrize(
    ("description", "serves"),
    [
        ("Bo collects the Regent's tolls.", True),
        ("The Regent's youngest clerk, Bo, is unpaid.", True),
        ("Bo is captain of the Regent's guard.", True),
        ("Bo saw the Regent's boat.", False),
        ("Bo is the Regent's old rival.", False),
    ],
)
def test_who_is_in_the_enemys_service(description, serves):
    assert descriptions.serves("Bo", "the Regent", description) == serves


def test_a_title_does_not_end_a_sentence():
    assert (
        phrases.sentence_cased("the door opens. Mrs. comes in. so does Dr. no")
        == "The door opens. Mrs. comes in. So does Dr. no"
    )


@pytest.mark.parametrize(
    ("premise", "hero", "traits"),
    [
        ("im a goblin who rents swords", "goblin repo guy, sneaky", ["Goblin Repo Guy", "Sneaky", "Determined"]),
        ("I'm a courier.", "fast, mouthy", ["Courier", "Fast", "Mouthy"]),
        ("", "Pilot. Brilliant, reckless", ["Pilot", "Brilliant", "Reckless"]),
        ("", "navigator/mechanic", ["Navigator", "Mechanic", "Determined"]),
    ],
)
def test_a_heros_traits_come_from_how_they_were_described(premise, hero, traits):
    assert forms.answers("character", premise, hero) == traits


def test_an_oath_to_someone_is_no_promise_and_anothers_sleep_is_no_rest():
    assert (deeds.promise_in("I swear to the Duchess that it is true"), deeds.tends("I hum her to sleep")) == (
        "",
        False,
    )


@pytest.mark.parametrize(
    ("premise", "start"),
    [
        ("At last, a farmer and her robot reach the seed vault, which is shut.", "the seed vault"),
        ("I have to reach the tower.", ""),
        ("Stop them before the raiders reach the village.", ""),
    ],
)
def test_a_story_starts_where_its_heroes_have_just_arrived(premise, start):
    assert places.start_in(premise) == start


@pytest.mark.parametrize(
    ("line", "echo"),
    [
        ('I take her hand: "Sit at our table. Then go home."', "You take her hand."),
        ("I bow and say, “Good day. I am Ines.”", "You bow."),
    ],
)
def test_half_of_a_speech_is_not_told_back(line, echo):
    assert echoes.echo_of(line) == echo
