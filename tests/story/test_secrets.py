"""How a secret of the notes is marked, and how it comes out."""

import pytest

from narrator.story.admissions import admission
from narrator.story.knowledge import secrets_in
from support.directing import names, written


@pytest.mark.parametrize(
    "marked",
    [
        "GM only: Crane has the map.",
        "twist is Crane has the map",
        "The truth, to be found late, is that Crane has the map.",
        "Unknown to Ines, Crane has the map.",
        "Ines doesn't know that Crane has the map.",
        "What none of them know is that Crane has the map.",
    ],
)
def test_a_secret_is_known_however_it_is_marked(marked):
    assert secrets_in(f"It is raining. {marked}") == ["Crane has the map."]


@pytest.mark.parametrize(
    ("secret", "said"),
    [
        ("Pell shut off the pumps himself.", "I shut off the pumps myself."),
        ("Mr Pell is the mole, and hides film in his boot.", "I am the mole, and hide film in my boot."),
        ("The old clerk Pell has the key, and she knows it.", "I have the key, and I know it."),
        ("Pell sells pins and needles.", "I sell pins and needles."),
        ("Pell poisoned the abbot because he had lied.", ""),
        ("The town locked Pell in the tower.", ""),
        ("Pell can't swim.", "I can't swim."),
        ("Pell has sold her out.", ""),
        ("Pell keeps her locked in the cellar.", ""),
        ("Pell knows that the well is dry and is poisoned.", ""),
        ("Her handler, Pell, has her papers.", ""),
        ("Pell's wife has the key.", ""),
    ],
)
def test_a_secret_is_put_in_the_first_person_only_where_there_is_no_doubt(secret, said):
    assert admission(secret, "Mr Pell") == said


def test_a_pronoun_that_could_be_the_heros_is_left_alone():
    assert admission("Joost has sold her route.", "Joost", "Vera must get her cargo through.") == ""


def test_a_friend_whom_the_secret_is_about_tells_it_in_person():
    tell = written(
        "I must cast a bell.", "Secret: Nencia has the recipe by heart.", people=["Nencia"], place="the yard"
    )
    tell.meets("Nencia", "friend", "Nencia is busy.")
    assert "I have the recipe by heart." in tell(turn="twist")
    assert names(tell.stage.all("clue")) == ["Nencia has the recipe by heart."]


@pytest.mark.parametrize("enemy", ["Baron Rook", "the dragon", "the wolf"])
def test_most_twists_bring_on_an_enemy_who_has_not_been_seen(enemy):
    tellings = [
        written(f"I must get past {enemy} alive.", seed=seed, threat=enemy, place="the ford") for seed in range(20)
    ]
    for tell in tellings:
        tell("I whistle", outcome="success")
        tell(turn="twist")
    assert 12 <= sum(enemy in names(tell.stage.present) for tell in tellings) < 20


@pytest.mark.parametrize(
    "note", ["GM: keep it light.", "Truth is a rare thing here.", "What everyone knows is that the mill is haunted."]
)
def test_an_ordinary_note_is_no_secret(note):
    assert secrets_in(note) == []


def answer_of_pell(notes, question):
    tell = written("I must cast a bell.", notes, people=["Pell"]).meets("Pell", None, "Pell is busy.")
    tell(question, outcome="success")
    return tell.past[-1].beats[0]


@pytest.mark.parametrize(
    ("notes", "question", "is_evasive"),
    [
        ("Secret: Pell has the recipe.", "I ask Pell about the bell", True),
        ("Secret: Pell has the recipe.", "I ask Pell about the weather", False),
        ("Secret: The cook is poisoning Pell.", "I ask Pell about the bell", False),
        ("Pell doesn't know that Pell is the heir.", "I ask Pell about the bell", False),
    ],
)
def test_no_model_speaks_for_someone_who_is_hiding_the_answer(notes, question, is_evasive):
    assert (not answer_of_pell(notes, question).ask) == is_evasive
