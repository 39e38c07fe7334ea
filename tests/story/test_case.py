"""A whodunit that the notes answer is the players' to work out."""

import re

import pytest

from support.directing import names, written

SUSPECTS = ["Madame Roux", "Mr Pell", "Bert"]
SECRET = "Mr Pell took the necklace to pay his debts and hid it in a plaster bust in the prop room."


def theatre(seed=0):
    notes = f"Madame Roux sings. Mr Pell is the manager. Bert sweeps up. Tilly is the maid. Secret: {SECRET}"
    return written(
        "I must find out who took the necklace, or Tilly will be blamed.",
        notes,
        seed=seed,
        goal="find out who took the necklace",
        for_whom="Tilly",
        threat="Tilly",
        against={"Tilly": 0.49},
        place="the foyer",
        people=[*SUSPECTS, "Tilly"],
        places=["the prop room"],
    )


def clues(tell):
    return " ".join(names(tell.stage.all("clue")))


def lined_up(seed=0):
    tell = theatre(seed)
    tell(turn="climax")
    return tell


def test_whoever_will_be_blamed_is_not_the_threat():
    assert theatre().stage.threat.name == "the hidden enemy"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("has_searched", [False, True])
def test_the_climax_shows_enough_to_name_the_culprit_and_does_not_name_them(seed, has_searched):
    tell = theatre(seed)
    if has_searched:
        tell("I search the carpet", outcome="success")
    told = tell(turn="climax")
    [token] = re.findall(r"The culprit left ([^.]+)\.", clues(tell))
    assert [name for name in SUSPECTS if f"{name} has {token}" in clues(tell)] == ["Mr Pell"]
    assert all(f"{name} has " in clues(tell) for name in SUSPECTS)
    assert [(note.name, note.memo.stance) for note in tell.stage.present] == [(name, None) for name in SUSPECTS]
    assert told.endswith("Which?")
    assert "debts" not in told


def test_a_suspect_who_is_questioned_is_looked_over_but_the_culprit_only_lies():
    tell = theatre()
    tell("I find Bert, and ask him who went by", outcome="success")
    assert "Bert has " in clues(tell)
    told = tell("I find Mr Pell, and ask him where he was", outcome="success")
    assert ("debts" in told, "Mr Pell has " in clues(tell), tell.past[-1].beats[0].ask) == (False, False, "")


def test_a_question_that_pries_is_pointed_to_where_the_secret_lies():
    tell = theatre()
    assert "good look at the prop room" in tell("I find Bert, and ask him what happened", outcome="success")
    assert names(tell.stage.threads) == ["follow the trail to the prop room"]


def test_what_was_taken_is_found_where_it_was_hidden_and_gives_nobody_away():
    tell = theatre()
    told = tell("I tip the bust over", outcome="success")
    assert ("the necklace" in names(tell.stage.all("thing")), "Pell" in told) == (True, False)


@pytest.mark.parametrize(
    ("name", "learned"), [("Mr Pell", "Mr Pell has all but confessed."), ("Bert", "It was not Bert.")]
)
def test_an_early_accusation_is_answered_by_the_truth(name, learned):
    tell = theatre()
    tell(f"I accuse {name} of the theft", outcome="success")
    assert learned in clues(tell)


def test_a_culprit_who_is_found_out_early_runs_for_it():
    tell = theatre()
    tell("I accuse Mr Pell of the theft", outcome="success")
    assert "Mr Pell makes a run for it" in tell(turn="twist")


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("I point at Mr Pell's cuff", "Mr Pell looks round for a friend"),
        ("I accuse Bert", "Bert can only gape. It is Mr Pell"),
        ("I lay out all that I know", "too much for Mr Pell"),
    ],
)
def test_a_naming_that_works_unmasks_the_true_culprit_and_explains_the_rest(line, shown):
    tell = theatre()
    tell("I search the carpet", outcome="success")
    assert "planting evidence" in tell(turn="twist")
    tell(turn="climax")
    assert shown in tell(line, outcome="success", then="reckoning")
    told = tell(turn="reckoning", won=True)
    admitted = "I took the necklace to pay my debts and hid it in a plaster bust"
    assert re.search(f"Pell can deny it no longer.*{admitted}.*who planted the evidence.*fetch the necklace", told)
    assert not tell.stage.threads


def test_a_lost_case_still_gives_its_answer():
    tell = lined_up()
    tell("I accuse Bert", outcome="failure", then="reckoning")
    told = tell(turn="reckoning", won=False)
    assert (told.startswith("The suspects go their ways"), told.endswith(SECRET)) == (True, True)


def test_a_suspect_with_no_proper_name_is_looked_at_once():
    notes, people = "Bert sweeps up. The butler pours. Secret: The butler took the cup.", ["the butler", "Bert"]
    tell = written("I must find out who took the cup.", notes, goal="find out who took the cup", people=people)
    tell(turn="climax")
    assert [beat.kind for beat in tell.past[-1].beats].count("sleeves") == 2


@pytest.mark.parametrize(("line", "is_found"), [("I search the bust", True), ("I hide behind the bust", False)])
def test_a_hiding_place_has_to_be_searched_or_handled(line, is_found):
    tell = theatre()
    tell(line, outcome="success")
    assert ("the necklace" in names(tell.stage.all("thing"))) == is_found


@pytest.mark.parametrize("line", ["I ask Bert where he was", "It cannot be Bert"])
def test_to_question_or_clear_a_suspect_is_not_to_name_them(line):
    assert "Bert can only gape" not in lined_up()(line, outcome="success")


@pytest.mark.parametrize("seed", range(4))
def test_a_culprit_overruns_no_place(seed):
    tell = theatre(seed)
    tell("I walk to the prop room", is_talk=True)
    told = " ".join(tell("I whistle", outcome="failure") for _ in range(10))
    assert ("The blow from" in told, "has been lost to" in told) == (True, False)


@pytest.mark.parametrize("seed", range(4))
def test_witnesses_narrow_it_down_and_never_clear_the_culprit(seed):
    tell = theatre(seed).meets("Bert", None, "Bert is busy.")
    for _ in range(3):
        tell("I ask Bert who he saw backstage", outcome="success")
    assert "The culprit left" in clues(tell)
    assert re.findall(r"It was not ([^.]+)", clues(tell)) == ["Madame Roux"]


def test_an_innocent_suspect_owns_up_to_a_secret_of_their_own():
    notes = "Dunn and Pell are clerks. Secret: Dunn is the mole; Pell is nervous because he loves Lotte."
    tell = written("I must find out who the mole is.", notes, goal="find out who the mole is", people=["Dunn", "Pell"])
    told = tell.meets("Pell", None, "Pell fidgets.")("I ask Pell why he is so nervous", outcome="success")
    assert "I am nervous because I love Lotte." in told
    assert "mole" not in told


def test_to_clear_the_others_and_name_one_is_to_accuse_them():
    line = "“Not Bert, and not Madame Roux. You hid it yourself, Mr Pell.”"
    assert "Mr Pell looks round for a friend" in lined_up()(line, outcome="success", then="reckoning")


def test_an_outright_accusation_stands_whoever_else_is_spoken_to():
    line = "I accuse Mr Pell, and he cannot deny it. Bert, fetch the police."
    assert "Mr Pell looks round for a friend" in lined_up()(line, outcome="success", then="reckoning")


@pytest.mark.parametrize(
    ("secret", "is_guilty"),
    [("Secret: Vera is innocent.", False), ("The truth is that Vera is learning to read.", True)],
)
def test_a_secret_with_no_misdeed_names_the_culprit_only_if_it_is_called_the_truth(secret, is_guilty):
    goal = "find out who takes the books"
    tell = written(f"I must {goal}.", f"Vera and Otto sweep. {secret}", goal=goal, people=["Vera", "Otto"])
    assert ("It was one of them" in tell(turn="climax")) == is_guilty


def test_no_witness_clears_an_accomplice():
    goal, people = "find out who killed Ash", ["Hugo", "Vera", "Otto"]
    notes = "Hugo, Vera and Otto serve. Secret: Hugo killed Ash; Vera helped him."
    tell = written(f"I must {goal}.", notes, goal=goal, people=people).meets("Otto", None, "Otto is busy.")
    for _ in range(3):
        tell("I ask Otto what he saw", outcome="success")
    assert "It was not" not in clues(tell)


def test_the_culprit_is_not_their_mother_nor_a_stranger_once_the_secret_is_out():
    goal, secret = "prove who swapped the piano", "Secret: Celeste's son Duarte did the swap to pay poker debts."
    tell = written(f"I must {goal}.", f"Celeste sells. {secret}", goal=goal, people=["Celeste", "Duarte"])
    assert "did the swap" in tell(turn="twist")
    assert tell(turn="climax").startswith("Duarte is brought to bay")
