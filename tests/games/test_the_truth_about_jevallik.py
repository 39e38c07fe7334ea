import pytest

from narrator.core import Refused
from narrator.library.catalogue import Catalogue
from support.sitting import Sitting, bundled

TheTruthAboutJevallik = bundled("the-truth-about-jevallik")
SERVANT, UNCONVERTED = "servant", "unconverted"
OPENINGS = [f"{each['words']}:" for each in TheTruthAboutJevallik.book.tables["openings"]]

FIRST = next(iter(OPENINGS))


@pytest.fixture
def door():
    return Sitting(TheTruthAboutJevallik, quick=True).move(SERVANT, "knock")


@pytest.mark.parametrize(
    ("servant", "unconverted", "ending", "winners"),
    [
        ("open", "open", "both", {SERVANT, UNCONVERTED}),
        ("open", "closed", "doubt", {UNCONVERTED}),
        ("closed", "open", "faith", {SERVANT}),
        ("closed", "closed", "neither", set()),
    ],
)
def test_a_whole_conversation(door, servant, unconverted, ending, winners):
    for opening in reversed(OPENINGS):
        assert door.match.due == [UNCONVERTED]
        door.move(UNCONVERTED, "raise_objection").move(SERVANT, opening, response="it is love.")
        assert door.events("say")[0].text == f"{opening} it is love."
    assert door.moves(UNCONVERTED) == ["answer"]
    door.move(UNCONVERTED, "answer").move(SERVANT, "answer")
    door.move(SERVANT, "decide", choice=servant).move(UNCONVERTED, "decide", choice=unconverted)
    if servant == "open":
        door.move(SERVANT, "confide")
    assert (door.game.ending, set(door.game.winners)) == (ending, winners)


def test_an_opening_is_used_only_once(door):
    door.move(UNCONVERTED, "raise_objection").move(SERVANT, FIRST).move(UNCONVERTED, "raise_objection")
    with pytest.raises(Refused, match="cannot make the move"):
        door.move(SERVANT, FIRST)


def test_an_opening_that_is_typed_out_is_not_said_twice(door):
    door.move(UNCONVERTED, "raise_objection").move(SERVANT, FIRST, response=f"{FIRST} be still.")
    assert door.events("say")[0].text == f"{FIRST} be still."


def test_the_first_answers_are_private():
    door = Sitting(TheTruthAboutJevallik).move(SERVANT, "answer", answer="A goose.")
    assert door.events("say")[0].audience == (SERVANT,)
    assert [seat for seat in (SERVANT, UNCONVERTED, None) if "goose" in str(door.match.view(seat))] == [SERVANT]


def test_each_secret_is_on_the_page_for_its_own_side_alone(door):
    page = Catalogue().page(TheTruthAboutJevallik.slug)
    for secret in door.game.secrets():
        words = secret.words.casefold()
        holding = [section for section in page.sections if words in " ".join(section.text.casefold().split())]
        assert [list(section.roles) for section in holding] == [secret.known_to]
        assert words not in (page.pitch + page.brief).casefold()
