"""A rules answer is always the rules' own words, or says that they are silent."""

import pytest

from narrator.library.pages import find_page, read_page
from narrator.settings import Settings
from narrator.voices.guide import NOT_COVERED, SEE_PASSAGES, SILENT, answer
from narrator.voices.prompting.lookups import LiveLookups
from narrator.voices.prompting.prompter import Prompter
from support.embedder import require_embedder
from support.scripted import Fail, ScriptedServer

STRIKES = "Goblins who finish their turn with at least three Problems get a Strike. At the third they are Busted."


@pytest.fixture(scope="module")
def lookups(tmp_path_factory):
    require_embedder()
    return LiveLookups(Settings(data_dir=tmp_path_factory.mktemp("data"), games_dir=None))


@pytest.fixture
def server():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def ask(server, lookups):
    def ask(question, reply, game="goblin-voltron", role=None):
        server.say(reply)
        with server.model() as model:
            return answer(Prompter(model, lookups), read_page(find_page(game)), question, role)

    return ask


@pytest.mark.parametrize(
    "reply",
    [
        {"quote": "At the third they are Busted."},
        '{"quote": "Goblins who finish their turn with',
        "Well, at the third they are busted, and then hanged.",
    ],
)
def test_the_rule_that_the_model_points_to_is_quoted_and_listed_first(ask, reply):
    telling = ask("how do we lose", reply)
    assert (telling.text, telling.sources[0].heading) == (f"The rules say: “{STRIKES}”", "Strikes")


@pytest.mark.parametrize("reply", [{"quote": SILENT}, "You each get a crossbow and ten bolts.", "{}"])
def test_nothing_is_made_up(ask, reply):
    assert ask("do i get a crossbow", reply).text == NOT_COVERED


def test_a_rule_about_something_else_is_not_passed_off_as_the_answer(ask):
    text = ask("do i get a crossbow", {"quote": "At the third they are Busted."}).text
    assert text == f"{NOT_COVERED} The nearest says: “{STRIKES}”"


def test_a_rule_that_was_plainly_asked_for_is_quoted_though_the_model_missed_it(ask):
    assert ask("how do we lose", {"quote": SILENT}).text == f"The rules say: “{STRIKES}”"


def test_the_searchs_rule_is_quoted_first_when_the_model_picks_another(ask):
    text = ask("how do we lose", {"quote": "Finishing the last Step beats a third Strike."}).text
    assert text.startswith(f"The rules say: “{STRIKES}”")


def test_a_long_passage_is_cut_to_the_rule_and_what_it_leans_on(ask):
    text = ask("who decides for the group", {"quote": "The one on top, who changes each round, chooses for all."}).text
    assert text.startswith("The rules say: “The one on top")
    assert "Three to six" not in text
    text = ask("who posts the next poll", {"quote": "Its player posts how things now stand"}, "tweenheist").text
    assert "“An Action out of keeping" in text


def test_a_short_page_is_sent_whole_and_the_same_for_every_question(ask, server):
    for question in ("how do we lose", "who goes on top"):
        ask(question, {"quote": SILENT})
    first, second = (each["messages"][-1]["content"].partition("Question:")[0] for each in server.requests)
    assert first == second
    assert all(section.heading in first for section in read_page(find_page("goblin-voltron")).sections)


def test_another_roles_rules_are_in_neither_the_prompt_nor_the_schema(ask, server):
    secret = "Anything you allege becomes fact."
    assert secret not in ask("is it true", {"quote": secret}, "the-truth-about-jevallik", "servant").shown
    assert secret not in str(server.requests)


def test_when_the_model_fails_the_passages_stand_in(ask):
    telling = ask("how do we lose", Fail(401))
    assert (telling.shown, telling.sources[0].heading) == (SEE_PASSAGES, "Strikes")
    assert telling.problem
