import pytest

from narrator.core import Refused
from narrator.games.at_your_highness_pleasure import AtYourHighnessPleasure
from narrator.games.at_your_highness_pleasure.court import PETITIONS, meddlings
from support.sitting import Sitting

WREN, OTTO, MABEL = ADVISORS = ("advisor-1", "advisor-2", "advisor-3")


@pytest.fixture
def court():
    return Sitting(AtYourHighnessPleasure, 3, quick=True)


@pytest.fixture
def drafted(court):
    return court.move(WREN, "draft", petition="All geese must pay tax.")


def enact(court):
    while court.game.phase == "editing":
        court.move(court.match.due[0], "pass_on" if court.game.waiting else "let_pass")
    court.move(court.game.turns.current, "plead")
    for seat in ADVISORS:
        court.move(seat, "reckon", goal="furthered", secret="exposed")


def vote(court, *choices):
    for seat, choice in zip(ADVISORS, choices, strict=True):
        court.move(seat, "vote", choice=choice)


def test_a_whole_reign(drafted):
    assert "edit" not in drafted.moves(MABEL) + drafted.moves(WREN)
    drafted.move(OTTO, "edit", petition="All dukes must pay tax.")
    drafted.move(MABEL, "edit", petition="all dukes must never pay tax")
    enact(drafted)
    assert drafted.game.laws == ["all dukes must never pay tax"]
    assert drafted.game.tokens == {WREN: 3, OTTO: 0, MABEL: 0}

    drafted.move(OTTO, "draft", petition="Soup is not free.")
    assert drafted.game.waiting == [WREN], "Mabel has no token"
    enact(drafted.move(WREN, "edit", petition="Soup is free."))
    assert drafted.game.tokens == {WREN: 2, OTTO: 1, MABEL: 0}

    for seat in (MABEL, *ADVISORS, *ADVISORS):
        assert drafted.game.ending is None
        enact(drafted.move(seat, "draft"))
    assert (drafted.game.ending, len(drafted.game.laws)) == ("adjourned", 9)
    assert drafted.game.effects[OTTO] == ["furthered", "exposed"] * 9


@pytest.mark.parametrize(
    ("petition", "why"),
    [("Geese pay. Dukes do not.", "one whole sentence"), ("Geese!", "one whole"), ("Burn OTTO’s barn.", "names Otto")],
)
def test_a_petition_is_one_sentence_that_names_no_advisor(court, petition, why):
    with pytest.raises(Refused, match=why):
        court.move(WREN, "draft", petition=petition)


def test_part_of_a_name_counts_but_a_title_does_not(court):
    court.arrange(names=court.game.names | {OTTO: "Lord Otto Crake"})
    with pytest.raises(Refused, match="names Lord Otto Crake"):
        court.move(WREN, "draft", petition="Crake must go.")
    assert court.move(WREN, "draft", petition="Every lord must visit St. Ottoline.").game.phase == "editing"


@pytest.mark.parametrize(
    ("petition", "why"),
    [
        ("All geese must pay tax!", "No word is different"),
        ("No ducks must pay tax.", "Only one word"),
        ("All geese must pay Mabel.", "names Mabel"),
    ],
)
def test_an_edit_is_one_word(drafted, petition, why):
    with pytest.raises(Refused, match=why):
        drafted.move(OTTO, "edit", petition=petition)


def test_an_edit_that_falls_is_undone_and_refunded(drafted):
    drafted.move(OTTO, "edit", petition="All geese must tax tax.").move(MABEL, "challenge", grounds="grammar")
    vote(drafted, "falls", "stands", "falls")
    assert (drafted.game.petition, drafted.game.waiting) == ("All geese must pay tax.", [MABEL])
    assert drafted.game.tokens == dict.fromkeys(ADVISORS, 1)


def test_a_petition_that_falls_is_written_again(drafted):
    vote(drafted.move(OTTO, "challenge", grounds="law"), "stands", "falls", "falls")
    assert drafted.moves(WREN) == ["draft"]


def test_a_wording_faces_one_vote(drafted):
    vote(drafted.move(OTTO, "challenge"), "stands", "falls", "stands")
    assert drafted.moves(OTTO) == ["edit", "pass_on"]


@pytest.mark.parametrize("petition", [*PETITIONS, "¡Viva España!", "Do not", "Kings may not-quite reign"])
def test_every_suggested_edit_is_legal(court, petition):
    game = court.move(WREN, "draft", petition=petition).game
    suggestions = list(meddlings(petition))
    assert suggestions
    for suggestion in suggestions:
        game.must_be_one_edit(suggestion)
