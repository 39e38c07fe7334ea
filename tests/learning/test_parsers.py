"""What the parsers make of rules, with no model."""

from pathlib import Path

import pytest

from narrator.errors import NarratorError
from narrator.evals.laws import playthrough
from narrator.learning import GameText
from narrator.learning.assembly import assembled
from narrator.learning.notation import normalised
from narrator.learning.parsers import understood
from narrator.learning.questions import Questioner
from narrator.rulebook import Rulebook, compiled
from support.outlines import cases_in, holds

WORDINGS = cases_in(Path(__file__).with_name("wordings.yaml"))


def outline_of(text):
    return understood(Questioner(GameText.read(text))).in_force()


@pytest.mark.parametrize("case", WORDINGS, ids=[case["text"][:45] for case in WORDINGS])
def test_a_wording_is_understood_and_plays(case):
    text = f"A game for 2-4 players, about a long night far from home.\n\n{case['text']}"
    outline = outline_of(text)
    for key in case.keys() - {"text", "only"}:
        found = outline.model_dump()[key]
        assert holds(found, case[key]), f"{key} in {outline.model_dump(exclude_defaults=True)}"
    if "only" in case:
        assert [each.title for each in outline.optional] == case["only"]
    book = Rulebook.model_validate(assembled(outline, GameText.read(text)).data)
    assert playthrough(compiled(book, "wording"), 2, seed=0)[-1].after.over


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Roll two six-sided dice: seven or more", "Roll 2d6: 7+"),
        ("a D20, higher than 12", "1d20, 13+"),
        ("on a 4, 5, or 6", "on a 4-6"),
        ("2 or 12", "2 or 12"),
        ("no one has twenty-five", "no one has 25"),
        ("20-4 and 30 to 35", "20-4 and 30-35"),
        ("between 3 and 5, or at most two", "3-5, or 2-"),
    ],
)
def test_numbers_have_one_spelling(written, plain):
    assert normalised(written) == plain


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("An RPG for 3 to 6. One player is the Mayor, who describes the town.", (2, 5, True, "Mayor")),
        ("2-4 players, 1 GM.", (2, 4, True, "GM")),
        ("For one to three players plus a Guide.", (1, 3, True, "Guide")),
        ("3+ players, no GM.", (3, 8, False, "GM")),
        ("This is a two-player story game.", (2, 2, False, "GM")),
        ("Minimum of 3 players.", (3, 8, False, "GM")),
        ("Players: 2-4", (2, 4, False, "GM")),
        ("A solo game.", (1, 1, False, "GM")),
        ("Four players. You are the narrator for this scene.", (4, 4, False, "GM")),
    ],
)
def test_the_seats_leave_out_the_gm(text, seats):
    found = outline_of(f"{text}\n\nYour character is lost in a wood, and night is coming on.").seats
    assert (found.fewest, found.most, found.has_gm, found.gm) == seats


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no rules here"),
        ("![The rules](rules.png)", "no rules here"),
        (
            "Dice the onions and roll the dough. Turn it, add 2 eggs, and bake. You can choose any cheese.",
            "not read like",
        ),
        ("The home side won the game 3-1 on Saturday, and their players were cheered off the pitch.", "not read like"),
        ("Each player rolls a d6. " * 700, "3,000 words"),
        ("Each player rolls a d6.\n" + "Go.\n" * 800, "800 sentences"),
    ],
    ids=["empty", "picture", "recipe", "news", "long", "many"],
)
def test_what_is_no_game_is_refused(text, complaint):
    with pytest.raises(NarratorError, match=complaint):
        outline_of(text)
