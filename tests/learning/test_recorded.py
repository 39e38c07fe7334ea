"""Learnings replayed from a real model's answers. Run as a script, this records them."""

from contextlib import closing

import pytest

from narrator.evals.recording import Recording
from narrator.evals.tape import Live, Tape, TapedModel
from narrator.learning import GameText, learn
from narrator.learning.parsers import understood
from narrator.learning.questions import Questioner
from narrator.settings import Settings
from narrator.voices.prompting.prompter import Prompter
from support.outlines import TEXTS, cases_in, holds, text_of

EXPECTED = cases_in(TEXTS / "expected.yaml")


def learned_from(name, tape):
    return learn(GameText.read(text_of(name)), Prompter(TapedModel(tape), lookups=None))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_learning_replays(name):
    tape, expected = Tape(Recording.beside(TEXTS / f"{name}.md")), dict(EXPECTED[name])
    doubtful = expected.pop("needs_the_model", {})
    outline = learned_from(name, tape).outline.in_force().model_dump()
    assert tape.stale == []
    assert holds(outline, expected | doubtful)
    alone = understood(Questioner(GameText.read(text_of(name)))).in_force().model_dump()
    assert holds(alone, expected)
    assert not any(holds(alone[key], value) for key, value in doubtful.items())


if __name__ == "__main__":
    with closing(Live(Settings(), print, grader=None, regrades=False)) as live:
        for name in EXPECTED:
            recording = Recording.beside(TEXTS / f"{name}.md")
            recording.model = live.name
            print(name, learned_from(name, Tape(recording, live=live)).asked)
            recording.prune(takes=1)
