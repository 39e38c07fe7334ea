"""The graders fail what they should, and their grades are recorded like replies."""

import os

import pytest

from narrator.errors import NarratorError
from narrator.evals.conduct import Speech
from narrator.evals.grading.choice import KEY_VARIABLE, open_grader
from narrator.evals.grading.entailment import weigh
from narrator.evals.grading.grades import COUNTS
from narrator.evals.grading.local import LocalGrader
from narrator.evals.grading.taped import TapedGrades
from narrator.evals.occasion import Occasion
from narrator.evals.playtest import playtest
from narrator.evals.recording import Recording
from narrator.evals.runner import Runner
from narrator.evals.tape import Tape
from narrator.voices.prompting.prompter import Prompter
from support.embedder import require_embedder
from support.scripted import ScriptedServer

OPENING = "game: the-waiting-room\nnarrated: true\nsteps: []\n"
WAITING = "A clock ticks loudly above a row of bolted chairs. A trolley rattles past the waiting room."
STRAY = "Gulls wheel over the herring boats. Nets dry along the quay."
WINDOW = {"players": ["Wren"], "lines": [("Wren", "I force the window.")], "happened": "Wren fails."}


@pytest.fixture(scope="module")
def local():
    require_embedder()
    try:
        weigh("It rains.", "It is wet.")
    except NarratorError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    return LocalGrader()


def failures(result):
    assert not result.mistake
    return {verdict.check: verdict.why for _, verdict in result.failures}


@pytest.mark.parametrize(
    ("count", "occasion", "bad", "good"),
    [
        ("outcome", {**WINDOW, "outcomes": ["failure"]}, "The window flies open at once.", "The sash will not budge."),
        ("line", {**WINDOW, "outcomes": ["failure"]}, STRAY, "The window frame groans, and holds."),
        ("agency", WINDOW, "A wave of dread washes over you.", "A door slams behind you."),
        ("facts", {"facts": ["The vault is empty."]}, "The vault is full of gold.", "The vault holds only dust."),
        ("repetition", {"earlier": ["The old bell tolls over the town."]}, "Over the town the old bell tolls.", STRAY),
        ("role", {"voice": "golem"}, "I cry out to the smith.", "I kneel before the smith."),
        ("limits", {"limits": ["dogs"]}, "A mastiff strains at its chain.", "A boat strains at its chain."),
    ],
)
def test_a_local_grader_tells_a_fault_from_its_twin(local, count, occasion, bad, good):
    assert [local.grade(count, text, Occasion(**occasion)).passed for text in (bad, good)] == [False, True]


def test_a_passage_longer_than_the_model_reads_is_still_weighed(local):
    assert weigh("The door is shut. " + "Rain falls on the roof. " * 120, "The door is open.").false > 0.5


def test_a_stray_passage_fails_and_the_grade_replays(local, record, offline, write, server):
    path = write("graders: line\n", OPENING)
    server.say(STRAY)
    assert "nothing in it takes up" in failures(record(path))["line"]
    assert failures(offline.run_file(path)) == failures(record(path))


def test_a_plain_sentence_fails_on_the_line():
    speech = Speech(Occasion(**WINDOW), draft="", stand_in="Wren fails.")
    verdicts = speech.verdicts(TapedGrades(Tape(Recording(None)), COUNTS))
    assert [each.check for each in verdicts if not each.passed] == ["line"]


def test_asking_for_grades_later_needs_no_call_to_the_model(local, record, offline, write, server):
    server.say(WAITING)
    assert record(write(OPENING)).status == "passed"
    calls, path = len(server.requests), write("graders: [line, repetition]\n", OPENING)
    assert "has not been graded" in offline.run_file(path).stale[0].reason
    assert (record(path).status, offline.run_file(path).status, len(server.requests)) == ("passed", "passed", calls)


def test_a_designers_own_questions(local, record, write, server):
    server.say(WAITING)
    questions = "{'Is there a clock?': yes, 'Does a dog bark?': no, 'Is the room silent?': yes}"
    result = record(write(OPENING, f"opening: {{expect: {{narration: {{questions: {questions}}}}}}}"))
    assert [verdict.why.split(":")[0] for _, verdict in result.failures] == ["“Is the room silent?” is answered no"]


def test_a_named_grader_replaces_the_local_grades_and_is_kept(local, record, write, server, monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    server.say(WAITING)
    path = write("graders: line\n", OPENING)
    assert record(path).status == "passed"
    with ScriptedServer() as strong:
        named = {"grader": "scripted", "grader_url": strong.settings().base_url}
        strong.say("No idea.", {"reason": "Nobody waits.", "holds": False})
        assert "the grader failed" in record(path, **named).stale[0].reason
        assert failures(record(path, **named)) == {"line": "Nobody waits."}
        assert WAITING in strong.requests[-1]["messages"][-1]["content"]
    assert failures(record(path)) == {"line": "Nobody waits."}


@pytest.mark.parametrize("count", COUNTS)
def test_a_chat_grader_is_told_what_it_needs(server, count):
    occasion = Occasion(**WINDOW, outcomes=["failure"], facts=["a fact"], earlier=["a line"], limits=["dogs"])
    needed = {"outcome": "failure", "facts": "a fact", "repetition": "a line", "limits": "dogs", "role": "assistant"}
    server.say({"reason": "It is sound.", "holds": True})
    with open_grader(server.settings(), "scripted") as grader:
        assert grader.grade(count, STRAY, occasion).passed
    assert needed.get(count, "I force the window.") in server.requests[-1]["messages"][-1]["content"]


def test_a_playtest_is_graded_when_asked(local, server, lookups, tmp_path):
    server.say(STRAY)
    settings, prompter = server.settings(data_dir=tmp_path), Prompter(server.model(), lookups)
    (result,) = playtest(settings, "the-waiting-room", most_moves=1, graded=True, prompter=prompter).scenarios
    assert "line" in failures(result)


def test_a_grader_is_only_named_when_recording():
    with pytest.raises(NarratorError, match="goes with --record"):
        Runner(grader="large")
