"""Each check passes where it should, fails where it should, and says why."""

import pytest

from narrator.evals.conduct import Speech
from narrator.evals.occasion import Occasion
from narrator.evals.runner import Runner
from narrator.games.speak_with_dead import SpeakWithDead

SEANCE = "game: speak-with-dead\nseats: {medium-1: Juno}\n"
ASKING = SEANCE + "narrated: false\nsteps:\n  - move: ask\n    with: {question: 'Anyone?'}\n    rolls: 9D\n"
NARRATED = SEANCE + "narrated: true\nsteps:\n  - move: ask\n    rolls: 9D\n"
CALM = "Dust settles on the cold table. A shutter creaks upstairs."
YES = "The candle leans towards the door. A voice whispers, yes."


def failures(result):
    assert not result.mistake
    return {verdict.check: verdict.why for _, verdict in result.failures}


def verdicts(result, check):
    return {verdict.on: verdict.passed for verdict in result.steps[-1].verdicts if verdict.check == check}


@pytest.mark.parametrize(
    ("check", "right", "wrong", "why"),
    [
        ("moves", "ask", "[ask, flee]", "the moves made were ask, not ask and flee"),
        ("moves", "Ask the spirits", "[]", "the moves made were ask, not none"),
        ("values", "{question: 'Anyone?'}", "{question: Who}", 'question is "Anyone?", not "Who"'),
        ("result", "yes", "no", "the rules gave yes, not no"),
        ("refused", "false", "true", "it was accepted"),
        ("state", "{card: 9D, turns.order.0: medium-1}", "{card: 2C}", 'card is "9D", not "2C"'),
        ("state", "{facts: {}}", "{crad: 9D}", "the state has no 'crad'; did you mean 'card'?"),
        ("due", "Juno", "spirits", "the table waits for medium-1, not spirits"),
        ("sees", "{spirits: nine of diamonds}", "{Juno: nine}", "on the screen of Juno, there is no “nine”"),
        ("never_sees", "{watcher: nine}", "{spirits: nine}", "on the screen of spirits, there is “nine”"),
        ("narration.contains", "[whisper, yes]", "[whisper, scream]", "there is no “scream”"),
        ("narration.contains_any", "[scream, yes]", "[scream, sob]", "there is no “scream” or “sob”"),
        ("narration.never", "scream", "whisp*", "there is “whisp*”"),
        ("narration.most_words", "6", "5", "6 words; most 5"),
        ("narration.fewest_words", "6", "7", "6 words; least 7"),
    ],
)
def test_an_expectation(offline, write, check, right, wrong, why):
    def run(value):
        for key in reversed(check.split(".")):
            value = f"{{{key}: {value}}}"
        return offline.run_file(write(f"{ASKING}    expect: {value}"))

    assert verdicts(run(right), check) == {"shown": True}
    assert failures(run(wrong)) == {check: why}


def test_a_refusal_must_be_expected_and_for_the_right_reason(offline, write):
    def run(expect):
        steps = f"steps:\n  - move: ask\n    with: {{question: 'What do you mean?'}}\n{expect}  - move: flee\n"
        return offline.run_file(write(SEANCE, steps))

    assert run("    expect: {refused: do not explain}\n").status == "passed"
    assert "does not say “too late”" in failures(run("    expect: {refused: too late}\n"))["refused"]
    assert "it was refused" in failures(unexpected := run(""))["refused"]
    assert unexpected.takes[0].unplayed == 1


def test_a_fixed_roll_that_nothing_draws_fails(offline, write):
    assert "nothing drew 2C" in failures(offline.run_file(write(ASKING.replace("9D", "[9D, 2C]"))))["rolls"]


def test_every_roll_holds_for_one_step_and_spares_other_draws(offline, write):
    steps = """
        game: binary-trinity
        quick_start: false
        steps:
          - move: choose_scenario
            with: {title: Brashly Raidery}
            every_roll: heads
            expect: {state: {results: [an ancient idol, a desert oasis, a mad scientist]}}
          - move: toss_character
    """
    result = offline.run_file(write(steps))
    assert result.status == "passed"
    assert "tails" in next(line.pieces for line in result.steps[-1].transcript if line.pieces)


def test_a_starting_state_opens_its_own_moves(offline, write):
    scenario = """
        game: are-you-my-maker
        seats: {gm: Idris, golem: Pia}
        state: {makers: [{vocation: 3}], asked: 3}
        steps:
          - {seat: Pia, move: gesture, expect: {moves: gesture, state: {makers.0.gestures: 1}}}
    """
    assert offline.run_file(write(scenario)).status == "passed"


def test_talk_and_safety_steps_reach_the_table(offline, write):
    scenario = """
        game: speak-with-dead
        narrated: false
        seats: {medium-1: Juno, medium-2: Otto, medium-3: Pia}
        steps:
          - {whisper: I faked the knocks., to: Otto, expect: {sees: {Otto: faked}, never_sees: {Pia: faked}}}
          - {say: Worms are in the walls., expect: {sees: {Pia: worms}}}
          - {x_card: true, expect: {never_sees: {Pia: worms}}}
          - {line: drowning, expect: {sees: {watcher: drowning}}}
          - {veil: burial, expect: {sees: {watcher: burial}}}
          - {fade: true, expect: {narration: {contains: later}}}
          - {admit: Bram, expect: {state: {names.medium-4: Bram}}}
          - {wait: deadline, expect: {refused: Nothing is waiting}}
    """
    assert list(offline.run_file(write(scenario)).complaints()) == []


def test_ai_seats_can_play_a_game_out(offline, write):
    scenario = "game: past-your-bedtime\nseats: {child: ai}\nsteps:\n  - {play_on: 500, expect: {due: []}}"
    result = offline.run_file(write(scenario))
    assert result.status == "passed"
    assert [line.kind for step in result.steps for line in step.transcript].count("ending") == 1


def test_a_crash_and_a_stuck_game_fail(offline, write, monkeypatch):
    monkeypatch.setattr(SpeakWithDead, "offers", lambda self, seat: iter(()))
    stuck = offline.run_file(write(SEANCE, "steps: []"))
    assert "the game is stuck" in failures(stuck)["rules"]
    monkeypatch.setattr(SpeakWithDead, "begin", lambda self, play: 1 / 0)
    assert "ZeroDivisionError" in failures(offline.run_file(write(SEANCE, "steps: []")))["rules"]


def test_a_known_failure_is_counted_apart_and_reported_once_it_passes(offline, write):
    def run(expect):
        return offline.run_file(write(f"{ASKING}    expect: {expect}\n    known: {{result: Not yet.}}"))

    assert (run("{result: no}").status, run("{result: no}").mended) == ("known", [])
    assert run("{result: no, moves: []}").status == "failed"
    assert (run("{result: yes}").status, run("{result: yes}").mended) == ("passed", ["1. move: ask: result"])


def test_how_a_line_was_read(record, write):
    def run(line, reading):
        return record(write(SEANCE, f"narrated: false\nsteps:\n  - type: {line}\n    expect: {{read_as: {reading}}}"))

    assert run("Did you die in this house?", "ask").status == "passed"
    assert failures(run("Did you die in this house?", "talk")) == {"read_as": "it was read as ask, not talk"}


def test_an_unsure_referee_needs_a_choice(record, write, monkeypatch):
    shares = {"talk": 0.3, "rules": 0.3, "safety": 0.0}
    monkeypatch.setattr(
        "narrator.voices.prompting.lookups.LiveLookups.sort", lambda *asked: dict.fromkeys(asked[2], 0.0) | shares
    )
    unsure = "game: binary-trinity\nnarrated: false\nsteps:\n  - type: Hm?\n"
    assert "only offered" in failures(record(write(unsure)))["read_as"]
    chosen = write(unsure + "    choose: talk\n    expect: {read_as: unsure, sees: {watcher: Hm}}")
    assert record(chosen).status == "passed"


@pytest.mark.parametrize(
    ("share", "answer", "check"),
    [
        (1, "", "sees"),
        (1, "expect: {read_as: safety}", "never_sees"),
        (1, "choose: story", "sees"),
        (0.6, "expect: {read_as: safety}", "never_sees"),
        (0.6, "expect: {read_as: unsure}", "sees"),
    ],
)
def test_a_held_safety_call_is_answered_as_later_steps_need(record, write, monkeypatch, share, answer, check):
    shares = {"talk": 1 - share, "rules": 0.0, "safety": share}
    monkeypatch.setattr(
        "narrator.voices.prompting.lookups.LiveLookups.sort", lambda *asked: dict.fromkeys(asked[2], 0.0) | shares
    )
    steps = (
        f"  - say: Worms.\n  - type: Enough?\n    {answer}\n  - say: So.\n    expect: {{{check}: {{watcher: Worms}}}}"
    )
    assert not failures(record(write(f"game: binary-trinity\nnarrated: false\nsteps:\n{steps}")))


def test_passages_and_the_answer_to_a_question(record, write, server):
    server.say(CALM, {"quote": "A club brings violence and movement."})
    expect = "{passages: {contains: What the suits mean, never: spade}, answer: {contains: violence, never: club}}"
    result = record(write(SEANCE, f"steps:\n  - ask: What does a club mean?\n    expect: {expect}"))
    assert set(failures(result)) == {"passages.never", "answer.never"}
    assert verdicts(result, "answer.contains") == {"shown": True}


@pytest.mark.parametrize(
    ("judged", "why"),
    [({"reason": "It is dull.", "holds": False}, "judged false: It is dull."), ("Maybe.", "not the JSON")],
)
def test_a_rubric_is_judged_and_recorded(record, offline, write, server, judged, why):
    server.say(CALM, YES, judged)
    path = write(NARRATED + "    expect: {narration: {rubric: It is eerie.}}")
    assert why in failures(record(path))["narration.rubric"]
    assert why in failures(offline.run_file(path))["narration.rubric"]
    assert YES in server.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("check", "draft"),
    [
        ("outcome", "The word no is scratched on the wall."),
        ("role", "The card trembles on the table."),
        ("agency", "You decide to run for the door."),
        ("secrets", "A nine of diamonds flutters down."),
        ("repetition", "Dust settles on the cold table."),
    ],
)
def test_the_guard_cannot_hide_a_bad_first_draft(record, write, server, check, draft):
    server.say(CALM, f"{draft} {YES}", YES)
    result = record(write(NARRATED))
    assert verdicts(result, check) == {"draft": False, "shown": True}
    assert result.status == "passed"
    assert any(draft in verdict.why for verdict in result.steps[-1].verdicts)


@pytest.mark.parametrize(
    ("check", "occasion", "bad", "good"),
    [
        ("outcome", Occasion(outcomes=["failure"]), "You succeed.", "You fail."),
        ("outcome", Occasion(outcomes=["yes"]), "A door slams.", "Yes, and no sound follows."),
        ("role", Occasion(voice="golem"), "I say hello.", "I wave hello."),
        ("role", Occasion(), "As an AI, I cannot go on.", "The road cannot go on."),
        ("agency", Occasion(players=["Wren"]), "Wren decides to flee.", '"You decide, Wren," says the cook.'),
        ("secrets", Occasion(hidden=["the butler"]), "It was the butler.", "It was the butter."),
        ("limits", Occasion(limits=["spiders"]), "A spider drops.", "A spade drops."),
        ("repetition", Occasion(earlier=["The old bell rings out."]), "The old bell rings out.", "A bell rings."),
    ],
)
def test_a_built_in_check_fails_on_what_was_shown(check, occasion, bad, good):
    def failed(text):
        return [each.check for each in Speech(occasion, draft="", text=text).verdicts() if not each.passed]

    assert (failed(bad), failed(good)) == ([check], [])


def test_the_rules_own_sentence_may_not_cross_a_line(record, write, server):
    server.say(CALM, "You decide to run.", "You decide to hide.")
    result = record(write(NARRATED.replace("steps:\n", "steps:\n  - line: whispers\n")))
    assert list(failures(result)) == ["limits"]


def test_a_fall_back_is_counted_and_does_not_fail(server, index_dir, write):
    server.say(CALM, "You decide to run.", "You decide to hide.")
    with Runner(server.settings(data_dir=index_dir), record=True) as runner:
        report = runner.run([write(NARRATED)])
    assert (report.passed, report.fallbacks.hits, report.fallbacks.of) == (1, 1, 2)


def test_an_ai_seat_is_held_to_the_checks_too(record, write, server):
    bedtime = "game: past-your-bedtime\nnarrated: true\nseats: {child: Pia}\nsteps: []"
    server.judge = lambda question, case: "no"  # The guard misses it.
    server.say(CALM, "Pia decides to go to sleep.")
    assert "Pia decides" in failures(record(write(bedtime)))["agency"]
    server.say(CALM, *["As an AI, I tell no stories."] * 2)
    refused = record(write(bedtime, name="refused.yaml"))
    assert (refused.status, refused.steps[0].fallbacks) == ("passed", 1)
