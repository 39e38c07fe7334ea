import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator import rules_corpus
from narrator.evals.recording import Recording, Reply, Request
from narrator.evals.runner import Runner
from narrator.llm import ModelError
from narrator.settings import Settings
from narrator.voices.prompting.templates import BUNDLED
from support.live import small_model_file
from support.scripted import Drop, Fail, ScriptedServer

SEANCE = """
game: speak-with-dead
seats: {medium-1: Juno}
steps:
  - type: Did you die in this house?
    rolls: 9H
    expect: {read_as: ask, state: {card: 9H}, narration: {fewest_words: 3}}
  - move: ask
    rolls: 8C
    expect: {state: {card: 8C}}
"""
CALM = "Dust settles on the cold table. A shutter creaks upstairs."


@pytest.fixture
def seance(write):
    return write(SEANCE)


def recorded(path, *labels):
    return Recording.beside(path, *labels)


def replay(path, *, prompts_dir=None, games_dir=None, **options):
    with Runner(Settings(prompts_dir=prompts_dir, games_dir=games_dir), **options) as runner:
        return runner.run_file(path)


def changed_prompt(tmp_path, name="roles/spirits.md", addition="Mention rain."):
    path = tmp_path / "prompts" / name
    path.parent.mkdir(parents=True)
    path.write_text(f"{(BUNDLED / name).read_text(encoding='utf-8')}\n{addition}\n", encoding="utf-8")
    return tmp_path / "prompts"


def test_a_replay_is_the_recorded_run_and_opens_no_connection(record, offline, seance, monkeypatch):
    live = record(seance)
    monkeypatch.setattr(socket.socket, "connect", lambda *address: pytest.fail("a connection was opened"))
    assert offline.run_file(seance) == live
    assert (live.status, live.model) == ("passed", "scripted")
    assert all(call.prompt_tokens and call.written_tokens for step in live.steps for call in step.calls)


def test_a_replay_loads_no_embedder(record, seance):
    record(seance)
    script = (
        "import sys; from narrator.cli import main; status = main(['eval', '--strict', sys.argv[1]]);"
        "sys.exit(status or [name for name in ('onnxruntime', 'chromadb', 'xllamacpp') if name in sys.modules] or 0)"
    )
    done = subprocess.run([sys.executable, "-c", script, seance], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_recording_holds_no_key_or_address_and_no_prompt_twice(record, seance, server):
    record(seance, settings={"api_key": "sk-very-secret"})
    text = recorded(seance).path.read_text(encoding="utf-8")
    assert server.keys[0] == "sk-very-secret"
    assert not [word for word in ("sk-very-secret", "127.0.0.1", "data:") if word in text]
    assert (text.count("- system:"), text.count("reply:")) == (1, 3)


def test_recording_again_calls_and_changes_nothing(record, seance, server):
    record(seance)
    before, calls = recorded(seance).path.read_bytes(), len(server.requests)
    assert record(seance).status == "passed"
    assert (recorded(seance).path.read_bytes(), len(server.requests)) == (before, calls)


def test_moves_alone_need_no_model_and_leave_no_file(write, tmp_path):
    path = write("game: speak-with-dead\nsteps:\n  - move: ask")
    with Runner(Settings(model="none", data_dir=tmp_path / "data"), record=True) as runner:
        assert runner.run_file(path).status == "passed"
    assert list(tmp_path.iterdir()) == [path]


def test_an_unrecorded_scenario_is_stale(offline, seance):
    result = offline.run_file(seance)
    assert (result.status, result.failures) == ("stale", [])
    assert "has not been recorded" in result.stale[0].reason


def test_a_changed_prompt_is_stale_with_its_difference_and_the_rules_are_still_checked(record, seance, tmp_path):
    record(seance)
    prompts = changed_prompt(tmp_path)
    result = replay(seance, prompts_dir=prompts)
    assert result.status == "stale"
    assert "+Mention rain." in result.stale[0].diff.splitlines()
    assert [verdict.check for _, verdict in result.deciding] == ["read_as", "state", "state"]
    seance.write_text(SEANCE.replace("card: 8C", "card: 7C"))
    assert replay(seance, prompts_dir=prompts).status == "failed"


def test_recording_a_change_drops_the_calls_that_it_replaces(record, seance, server):
    record(seance)
    seance.write_text(SEANCE.replace("8C", "JC"))
    assert record(seance).status == "passed"
    assert (len(server.requests), len(recorded(seance).replies)) == (4, 3)


def test_a_broken_prompt_fails(record, seance, tmp_path):
    record(seance)
    result = replay(seance, prompts_dir=changed_prompt(tmp_path, addition="{{ nonsense }}"))
    assert result.status == "failed"
    assert "nonsense" in result.failures[0][1].why


def test_changed_examples_or_rules_make_a_look_up_stale(record, seance, tmp_path):
    record(seance)
    examples = replay(seance, prompts_dir=changed_prompt(tmp_path, "referee/talk.txt", "Nice weather."))
    assert (examples.status, examples.takes[0].unplayed) == ("stale", 0)
    assert "example lines have changed" in examples.stale[0].reason
    page = Path(shutil.copy(Path(next(iter(rules_corpus.__path__))) / "speak-with-dead.md", tmp_path))
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    assert replay(seance, games_dir=tmp_path).status == "passed"
    page.write_bytes(page.read_bytes() + b"\n## Salt\nSalt keeps them out.\n")
    assert "speak-with-dead.md has changed" in replay(seance, games_dir=tmp_path).stale[0].reason


def test_nothing_is_checked_past_a_ruling_that_was_not_recorded(record, write, tmp_path):
    path = write("game: binary-trinity\nnarrated: true\nsteps:\n  - move: attempt\n  - expect: {state: {beat: 99}}")
    assert record(path).status == "failed"
    result = replay(path, prompts_dir=changed_prompt(tmp_path, "referee.md"))
    assert (result.status, result.takes[0].unplayed) == ("stale", 1)


@pytest.mark.parametrize(
    "fault", [Fail(401), Drop("Half a"), "<think>Hm.</think>"], ids=["refused", "dropped", "empty"]
)
def test_a_failure_is_never_saved_and_recording_resumes(record, seance, server, fault, monkeypatch):
    monkeypatch.setattr("narrator.llm.client.faults.FIRST_PAUSE", 0)
    server.say(CALM).respond = lambda body: fault
    result = record(seance)
    assert result.status == "stale"
    assert "the model failed" in result.stale[0].reason
    assert [reply.text for reply in recorded(seance).replies.values()] == [CALM]
    server.respond, server.requests = server.improvise, []
    assert (record(seance).status, len(server.requests)) == ("passed", 2)


def test_an_interrupt_keeps_the_calls_made(record, seance, server):
    def interrupt(news):
        if "call 2" in news:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        record(seance, progress=interrupt)
    assert (record(seance).status, len(server.requests)) == ("passed", 3)


def test_a_server_that_refuses_options_and_thinks_aloud_still_replays(record, offline, seance, server):
    server.owner = "library"  # Ollama is asked about its context before each call.
    server.say(Fail(400, "Unsupported: max_tokens, temperature"), f"<think>Be eerie.</think>\n{CALM}")
    live = record(seance)
    assert "max_completion_tokens" in server.requests[-1]
    assert offline.run_file(seance) == live
    assert (live.status, live.steps[0].calls[0].reply) == ("passed", CALM)


def test_takes_differ_by_seed_and_outlive_a_shorter_run(record, seance, server):
    assert len(record(seance, repeat=3).takes) == 3
    assert len({request["seed"] for request in server.requests}) == 9
    record(seance)
    assert replay(seance, repeat=3).status == "passed"
    assert "take 4 has not been recorded" in replay(seance, repeat=4).stale[0].reason


def test_another_model_needs_a_label(record, seance):
    record(seance)
    with pytest.raises(ModelError, match="recorded with scripted, not other"):
        record(seance, settings={"model": "other"})
    record(seance, settings={"model": "other"}, label="b")
    assert (replay(seance).model, replay(seance, label="b").model) == ("scripted", "other")


def test_a_table_in_play_is_not_recorded(record, seance, server):
    heard = []
    with ScriptedServer().say("Elsewhere.") as elsewhere:

        def respond(body):
            if not heard:
                chat = elsewhere.model().chat(max_tokens=5, temperature=0)
                thread = threading.Thread(target=lambda: heard.append(chat.invoke("Hello").text))
                thread.start()
                thread.join()
            return server.improvise(body)

        server.respond = respond
        assert record(seance).status == "passed"
    assert heard == ["Elsewhere."]
    assert "Elsewhere" not in recorded(seance).path.read_text(encoding="utf-8")


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(
        st.text() | st.sampled_from(["no", "007", " a\n b ", "1e3", "TRUE", "nUll", "x\x85y"]), min_size=2, max_size=2
    )
)
def test_any_text_survives_the_file(tmp_path_factory, texts):
    scenario = tmp_path_factory.mktemp("text") / "any.yaml"
    recording, request = recorded(scenario), Request.of({"messages": [{"role": "user", "content": texts[0]}]})
    recording.replies[request], recording.takes[request] = Reply(text=texts[1]), 0
    recording.save()
    assert recorded(scenario).replies == recording.replies


def test_the_embedded_model_records_and_is_not_started_again(write, offline, index_dir):
    path = write("game: speak-with-dead\nnarrated: true\nsteps: []")
    embedded = Settings(model=str(small_model_file()), base_url=None, data_dir=index_dir)

    def record():
        news = []
        with Runner(embedded, record=True, progress=news.append) as runner:
            return runner.run_file(path), news

    live, news = record()
    assert news[0].startswith("Starting")
    assert live.steps[0].calls[0].written_tokens
    assert offline.run_file(path) == live
    assert record() == (live, [])
