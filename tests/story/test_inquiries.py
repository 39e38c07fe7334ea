"""Lines that set out to learn something, and what is kept of a speech."""

import pytest

from narrator.story import inquiries, speeches
from narrator.story.knowledge import is_found_at, truth_for
from narrator.voices.sentences import is_about_the_weather


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("I ask the spider whether a card ever fell down here.", "asks"),
        ("I quietly press Graca about the key", "asks"),
        ("I beg her to tell us where he hides it.", "asks"),
        ("“Who else had a key?” I say.", "asks"),
        ("I interrogate the cook.", "asks"),
        ("I ask Nan if she will lend me the skiff.", None),
        ("I ask him to open the gate.", None),
        ("I search the desk for the ledger.", "looks"),
        ("I kneel, and look under the bed", "looks"),
        ("We leaf through the raffle stubs.", "looks"),
        ("I check the rope, and climb down.", None),
        ("I read the charge aloud.", None),
        ("I look him in the eye.", None),
    ],
)
def test_a_question_and_a_search_are_told_from_other_deeds(line, kind):
    assert (inquiries.asks(line), inquiries.looks(line)) == (kind == "asks", kind == "looks")


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (["I was at the bowling alley.", "What of it?"], ["What of it?"]),
        (["The card is not far.", "But hurry."], ["Hurry."]),
        (["I will fetch the key.", "Wait here."], ["I will fetch the key.", "Wait here."]),
        (["Cody is a good boy."], []),
    ],
)
def test_the_players_own_people_ask_order_and_promise_but_state_nothing(said, kept):
    assert speeches.without_claims(said) == kept


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (["I will help you, but you must leave me honey."], ["I will help you."]),
        (["Take it.", "But it will cost you.", "Ten crowns."], ["Take it."]),
        (["It is nothing but a skiff."], ["It is nothing but a skiff."]),
    ],
)
def test_a_yes_takes_nothing_back(said, kept):
    assert speeches.ungrudging(said) == kept


@pytest.mark.parametrize(
    ("notes", "is_the_answer"),
    [("Graca knows that the key is in the clock.", True), ("Graca knows where he hides the key.", False)],
)
def test_to_be_said_to_know_something_is_not_the_answer(notes, is_the_answer):
    assert truth_for("I ask Graca where the key is.", notes, "Graca").is_the_answer is is_the_answer


def test_to_be_named_beside_someone_is_not_to_be_where_they_are():
    notes = "{}: Ola owes money to Brandt, who runs the sawmill."
    assert [is_found_at("the sawmill", notes.format(name)) for name in ("Brandt", "Ola")] == [True, False]


@pytest.mark.parametrize(
    ("sentence", "is_weather"),
    [("The air is thick with dust.", True), ("Snow falls steadily.", True), ("The airlock hisses shut.", False)],
)
def test_a_sentence_about_the_air_is_known(sentence, is_weather):
    assert is_about_the_weather(sentence) is is_weather
