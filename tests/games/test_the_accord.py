import pytest

from narrator.core import Refused
from narrator.core.seats import Names
from support.sitting import Sitting, bundled

TheAccord = bundled("the-accord")
A, B, C, D = (f"dignitary-{number}" for number in range(1, 5))


def convened(*sides):
    hall = Sitting(TheAccord, len(sides))
    for seat, role, side in zip((A, B, C, D), ("Priest", "Warlord", "Traitor", "Bishop"), sides, strict=False):
        hall.move(seat, "answer", answer=role).move(seat, "answer", answer=side)
        if side == "Neutral":
            hall.move(seat, "answer", answer="Carrion")
        hall.move(seat, "answer").move(seat, "answer")
    return hall


@pytest.fixture
def hall():
    return convened("Human", "Monster", "Neutral")


def put(hall, proposer, words, *votes):
    hall.move(proposer, "propose", words=words).move(A, "call_vote").move(B, "second")
    for seat, choice in zip(hall.game.players, votes, strict=True):
        hall.move(seat, "vote", choice=choice)
    return hall


def test_a_whole_conference(hall):
    assert "Protection and Carrion" in hall.match.view(None)[-1].rows
    put(hall, A, "No dawn.", "Aye", "Nay", "Aye")
    put(hall, B, "More duels.", "Nay", "Aye", "Nay")
    put(hall.move(C, "let_pass"), A, "Tithes.", "Aye", "Aye", "Aye").move(B, "let_pass")
    assert [clause.text for clause in hall.match.view(None)[0].items[1:]] == ["No dawn.", "Tithes."]
    hall.move(B, "answer", answer="No").move(B, "What is your fate?")
    for seat in (A, C):
        hall.move(seat, "answer", answer="Yes").move(seat, "What comes of the accord?")
    assert hall.game.ending == "signed"


def test_a_failed_proposal_cannot_return(hall):
    with pytest.raises(Refused, match="already failed"):
        put(hall, A, "No dawn.", "Aye", "Nay", "Nay").move(B, "propose", words="no DAWN")


def test_a_vote_needs_somebody_else_to_second_it(hall):
    assert hall.move(A, "propose").move(C, "call_vote").moves(C) == []
    assert hall.move(A, "let_pass").move(B, "let_pass").game.phase == "debating"


def test_a_tie_fails_and_a_contingent_is_done_only_when_all_of_it_passes():
    hall = put(convened("Human", "Human", "Monster", "Monster"), A, "Tithes.", "Aye", "Aye", "Nay", "Nay")
    assert hall.game.amendments[0]["status"] == "failed"
    assert hall.move(C, "let_pass").game.phase == "proposing"
    assert hall.move(D, "let_pass").game.phase == "reckoning"


@pytest.mark.parametrize("sides", [("Human", "Human", "Monster"), ("Neutral", "Human", "Monster", "Human")])
def test_the_contingents_are_even(sides):
    with pytest.raises(Refused, match="Side: choose from"):
        convened(*sides)


def test_a_side_deal_reaches_only_its_parties(hall):
    (event,) = hall.move(A, "propose").move(A, "deal", other=C, words="A vineyard.").events("say")
    assert event.audience == (A, C)
    assert ["A vineyard." in str(hall.match.view(seat)) for seat in (A, B, C)] == [True, False, True]


def test_the_same_words_may_be_whispered_to_two_dignitaries(hall):
    hall.move(A, "propose").move(A, "deal", other=C, words="A vineyard.").move(A, "deal", other=B, words="A vineyard.")
    assert [set(secret.known_to) for secret in hall.game.secrets()] == [{A, B, C}]


def test_a_place_is_marked_on_the_map(hall):
    (mark,) = hall.move(A, "propose").move(B, "chart", name="The ford", at=[(11, 7)]).match.view(C)[-1].marks
    assert (mark.name, mark.points) == ("The ford", [(11, 7)])


def test_a_deal_is_aimed_at_a_player_by_name(hall):
    assert isinstance(hall.move(A, "propose").match.offer_of(A, "deal").fields["other"].options, Names)


def test_the_pass_that_ends_the_drafting_says_so():
    hall = convened("Human", "Human", "Monster", "Monster")
    assert hall.match.offer_of(A, "let_pass").label == "Nothing to propose"
    assert hall.move(A, "let_pass").match.offer_of(B, "let_pass").label.endswith("close the accord")


def test_the_reckoning_reminds_each_dignitary_of_their_needs(hall):
    assert "Protection and Carrion" in hall.move(A, "let_pass").match.offer_of(C, "answer").help
