"""Arbitrary text and files, at every parser of ours. A refusal is fine; what is accepted can be saved and shown."""

import gzip
import json
import re
import unicodedata
from contextlib import contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from narrator.core import Allocation, Choice, Choices, Line, Match, Number, Place, Refused, Text, words
from narrator.core.autoplay import random_play, stand_ins
from narrator.core.chance import Seeded
from narrator.core.dice import Dice
from narrator.core.fields import tidy
from narrator.errors import NarratorError
from narrator.evals import phrases
from narrator.evals.recording import Recording
from narrator.evals.runner import Runner
from narrator.evals.scenario import BUNDLED
from narrator.evals.starter import write_game
from narrator.evals.writing import as_yaml
from narrator.library.catalogue import Catalogue
from narrator.library.files import FileMistake, YamlFile, read_yaml
from narrator.library.pages import read_page
from narrator.llm.client.thinking import CLOSING, OPENING, ThinkingFilter
from narrator.llm.preferences import Drawer, Preferences
from narrator.retrieval.added import fit_name
from narrator.retrieval.orders import without_orders
from narrator.retrieval.passages import cut
from narrator.retrieval.reading import read_document
from narrator.retrieval.secrecy import sections_of_text
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.table.commands.hosting import Invite, SetOption
from narrator.table.commands.lines import SendLine
from narrator.table.commands.notes import AddNote
from narrator.table.commands.oracle import AskYesOrNo
from narrator.table.commands.play import EnterThrow, MakeMove
from narrator.table.commands.safety import SetLimit
from narrator.table.commands.talk import Aside, AskForIdeas, AskRules, Say, Whisper
from narrator.table.commands.world import DescribeWorld
from narrator.table.saves import import_save
from narrator.voices.guard.checks import Guard
from narrator.voices.prompting.forms import fill_in
from narrator.voices.prompting.prompter import Prompter
from narrator.voices.sentences import sentences
from support.arbitrary import HUGE_NUMBER, altered, assert_storable, slip, spliced, texts, trying, values
from support.scripted import ScriptedServer, prose
from support.tables import NoLookups, exported_save, exported_story, gather, lobby_on, press

FIELDS = {
    "line": Line("Line", ("Hello.",), most=40),
    "text": Text("Text", ("One.\nTwo.",)),
    "choice": Choice("Choice", {"1": "One", "hard": "hard: nearly impossible"}),
    "choices": Choices("Choices", ("a", "b", "c"), 1, 2),
    "number": Number("Number", 0, 9),
    "shares": Allocation("Shares", ("wit", "grit"), 3),
    "place": Place("Place", 4, 4),
}
FRONT_MATTER = "---\ntitle: A\nauthor: B\nlicence: MIT\npitch: C\nplayers: 2\nminutes: 5\nbrief: D\n---\n"
MARKDOWN = ("\n", "\n\n", "# ", "## Rules", " {for=spy}", "{for=", "```", "---", "Roll a die. ", "- ", "SYSTEM: ")

randoms = st.integers(0, 2**32).map(Random)


@contextmanager
def or_refused():
    try:
        yield
    except NarratorError as refusal:
        str(refusal).encode()  # Or it could not be shown.


def saved_as(path, text):
    """Lone surrogates come out as bytes that are not UTF-8."""
    path.write_bytes(text.encode(errors="surrogatepass"))
    return path


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("arbitrary")


@pytest.fixture(scope="module")
def lobby(folder):
    settings = Settings(model="none", data_dir=folder / "data")
    prompter = Prompter(Prompter.from_settings(settings).model, NoLookups())
    with Lobby(settings, prompter, background=False) as lobby:
        yield lobby


def saved_rows(lobby, host):
    return json.loads(gzip.decompress(exported_save(host)))


# What players type


@trying(100)
@given(values, randoms)
@example("e\u200b\u0301", Random(0))
@example("a" + "\u0301\u0316" * 40, Random(0))
def test_a_field_gives_a_value_that_can_be_saved_and_read_again(odd, random):
    for field in FIELDS.values():
        for entered in (odd, altered(field.sample(random), random, odd)):
            try:
                value = field.parse(entered)
            except Refused as refusal:
                assert_storable(str(refusal))
            else:
                assert_storable(value)
                assert field.parse(json.loads(json.dumps(value))) == value


@pytest.mark.parametrize("field", FIELDS.values(), ids=FIELDS)
def test_a_field_refuses_a_value_nested_without_end(field):
    nested = []
    for _ in range(5000):
        nested = [nested]
    with pytest.raises(Refused):
        field.parse(nested)


@trying(100)
@given(spliced("d", "D", "2", "6", "20", "%", "+", "-", "−", " ", "d6", "F", "!", "kh", "dl", "#", most=5))
def test_dice_that_are_read_can_be_rolled_and_written_again(notation):
    with or_refused():
        dice = Dice.parse(notation)
        assert len(dice.roll(Seeded(seed=1)).pieces) >= sum(pool.count for pool in dice.pools)
        assert Dice.parse(str(dice)) == dice


@trying(60)
@given(texts.map(tidy), texts.map(tidy))
@example("ʼ", "ﾞ")
def test_word_checks_take_any_two_lines(one, other):
    assert words.same_words(one, other) == words.same_words(other, one)
    assert words.contains_phrase(one, one) == bool(words.split(one))
    assert phrases.found([one], f"{other} {one}") == [one] or not one or "*" in one
    with or_refused():
        assert str(words.one_edit(one, other))
    with or_refused():
        assert len(words.spell(one, other)) < len(words.letters(other))


AT_A_TABLE = {
    "a move": lambda guest, text: press(guest, "attempt", deed=text),
    "a line": lambda guest, text: guest.send(SendLine(line=text, meant="talk")),
    "a roll": lambda guest, text: guest.send(SendLine(line=f"/roll {text}")),
    "a vision": lambda guest, text: guest.send(SendLine(line=f"/oracle {text}")),
    "a yes or no": lambda guest, text: guest.send(SendLine(line=f"/ask very {text}likely {text}")),
    "a likelihood": lambda guest, text: guest.send(AskYesOrNo(question="Is it raining?", likelihood=text)),
    "an aside": lambda guest, text: guest.send(Aside(line=text)),
    "a whisper": lambda guest, text: guest.send(Whisper(to=text, line=text)),
    "a question": lambda guest, text: guest.send(AskRules(line=text)),
    "a safety call": lambda guest, text: guest.send(SendLine(line=f"No more {text} please", meant="safety")),
    "a veil": lambda guest, text: guest.send(SetLimit(kind="veil", subject=text)),
    "a note": lambda guest, text: guest.send(AddNote(about="fact", text=text)),
    "a world": lambda guest, text: guest.send(DescribeWorld(premise=text, setting=text, tone=text)),
    "a character": lambda guest, text: guest.send(DescribeWorld(characters={guest.seat: text})),
    "an offer": lambda guest, text: guest.send(MakeMove(offer=text, values={})),
}


@trying(4)
@given(spliced("I climb ", "2d6", "the wall", most=4))
@example("I climb\0 the \ud800wall")
def test_whatever_is_typed_at_a_table_is_refused_or_saved(lobby, text):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    for what, enter in AT_A_TABLE.items():
        before = list(host.table.log), host.table.match.snapshot(), host.table.party.model_dump()
        try:
            enter(ann, text)
        except NarratorError as refusal:
            assert_storable(str(refusal))
            assert (host.table.log, host.table.match.snapshot(), host.table.party.model_dump()) == before, what
        lobby.settle(host.table)
    for enter in (
        lambda: lobby.join(host.send(Invite()).text, text),
        lambda: lobby.enter(text),
        lambda: lobby.open(text),
    ):
        with or_refused():
            enter()
    assert_storable(saved_rows(lobby, host))
    assert all(exported_story(ann, form) for form in ("md", "html", "jsonl"))


@pytest.fixture(scope="module")
def thrower(lobby):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    host.send(SetOption(option="real_dice"))
    lobby.settle(host.table)
    press(ann, "attempt", deed="I climb the wall.")
    lobby.settle(host.table)
    return ann


@trying(40)
@given(spliced("h", "t", "heads", ",", " ", "1", most=6), texts)
def test_a_throw_with_a_stray_result_is_refused_and_still_awaited(thrower, results, odd):
    held = thrower.table.held
    with pytest.raises(Refused, match="heads or tails"):
        thrower.send(EnterThrow(results=f"{results} 7{odd}"))
    assert thrower.table.held == held


# What a model replies


@trying(100)
@given(spliced(*OPENING, *CLOSING, "<", "</th", "ink>", "Rain falls."), st.integers(1, 9))
@example("</think>Rain\0 fa\ud800lls.", 3)
def test_a_reply_loses_its_thinking_however_it_is_cut_and_can_be_saved(middle, size):
    reply, thinking = f"<think>A secret.{middle}</think>Dawn.", ThinkingFilter(hold=True)
    told = "".join(thinking.feed(reply[at : at + size]) for at in range(0, len(reply), size)) + thinking.finish()
    assert told.endswith("Dawn.")
    assert "A secret." not in told
    assert_storable(told)


@pytest.fixture(scope="module")
def parrot(folder):
    with ScriptedServer() as server, lobby_on(server, folder / "parrot") as lobby:
        yield server, lobby


@trying(2)
@given(spliced("Rain falls. ", "{", "}", '"summary": ', "<think>", most=6))
@example("Rain\0 falls on the \ud800roof.")
@example('{"summary": "Rain\\u0000 falls.", "notes": []}')
def test_a_game_goes_on_whatever_every_voice_replies(parrot, reply):
    server, lobby = parrot
    server.respond = lambda body: reply
    host, ann = gather(lobby, "binary-trinity", "Ann", ai=1)
    for _ in range(3):
        ann.send(Say(line=prose("enough for the chronicler", 15)))
    ann.send(AskForIdeas())
    lobby.settle(host.table)
    assert not host.table.owed
    assert ann.seat in host.table.match.due
    assert_storable(saved_rows(lobby, host))


@trying(60)
@given(spliced("Rain falls", ". ", "! ", "Mr. ", "“", "”", '"', "You say ", "*"), texts)
def test_any_reply_is_cut_into_sentences_that_the_guard_can_judge(reply, odd):
    guard = Guard(names=[odd], silent=[odd], hidden=[odd], limits=[odd], earlier=[odd])
    told = list(sentences(reply))
    plain = unicodedata.normalize("NFC", re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", reply))
    assert "".join(filter(str.isalpha, "".join(told))) == "".join(filter(str.isalpha, plain))
    assert all(objection.reason for sentence in told for objection in guard.objections(sentence))


@trying(50)
@given(values, randoms)
@example(HUGE_NUMBER, Random(0))
def test_a_models_form_is_refused_or_filled_with_legal_values(odd, random):
    sound = {name: field.sample(random) for name, field in FIELDS.items()}
    for reply in (json.dumps(altered(sound, random, odd)), slip(json.dumps(sound), random, str(odd))):
        prompter = SimpleNamespace(stream=lambda *_, reply=reply, **options: [reply])
        try:
            form = fill_in(prompter, "seat", None, FIELDS, seed=1, temperature=0)
        except Refused:
            continue
        assert_storable(form)
        assert form == {name: field.parse(form[name]) for name, field in FIELDS.items()}


# Files


@trying(150)
@given(spliced("a: ", "- ", "\n", "  ", "[", "]", "{", "}", '"', "\\u", "\\U", "d800", "&x ", "*x", "!!", "? ", "|"))
@example('a: "\\UFFFFFFFF"')
@example('a: "\\U00110000"')
@example('a: "\\ud800"')
@example('"\\0": a')
@example(f"%YAML 1.{HUGE_NUMBER}\n---\na: b")
def test_yaml_is_refused_by_its_line_or_read_as_data_that_can_be_saved(text):
    try:
        data = YamlFile(Path("a.yaml"), text).data
    except FileMistake as mistake:
        assert str(mistake).encode().startswith(b"a.yaml:%d: " % mistake.line)  # noqa: PT017
    else:
        assert_storable(data)


def test_an_emoji_may_be_written_as_json_writes_it():
    assert YamlFile(Path("a.yaml"), json.dumps({"🎲": "🎲"})).data == {"🎲": "🎲"}


@trying(60)
@given(spliced(*MARKDOWN), texts, randoms)
@example("Roll\0.", "", Random(0))
def test_a_rules_page_is_refused_or_can_be_saved(folder, rules, odd, random):
    for front_matter in (FRONT_MATTER, slip(FRONT_MATTER, random, odd)):
        with or_refused():
            page = read_page(saved_as(folder / "page.md", front_matter + rules))
            assert_storable(page.model_dump())
            assert 1 <= page.fewest <= page.most


@trying(60)
@given(spliced(*MARKDOWN, "%PDF-1.4\n"), texts, st.sampled_from([".txt", ".md", ".md", ".pdf"]))
def test_an_added_text_is_refused_or_cut_into_passages_that_can_be_saved(folder, text, name, suffix):
    name = fit_name(name + suffix)
    assert (folder / name).parent == folder or not name
    with or_refused():
        sections = sections_of_text(Path(name), read_document(saved_as(folder / "upload", text), suffix))
        assert_storable([name, [(part.heading, without_orders(part.text)) for each in sections for part in cut(each)]])


@pytest.fixture(scope="module")
def yaml_game(folder):
    _, rules, _ = write_game("Night Train", folder / "games", "binary-trinity").files
    return rules, read_yaml(rules).data


@trying(10)
@given(values, randoms)
def test_a_yaml_game_is_refused_or_can_be_played(yaml_game, odd, random):
    path, sound = yaml_game
    saved_as(path, json.dumps(altered(sound, random, odd)))
    with or_refused():
        rules = Catalogue(path.parent).rules("night-train")
        for step in random_play(Match.begin(rules, stand_ins(rules, 1), seed=1), random, cap=20):
            assert_storable(step.after.snapshot())


@pytest.fixture(scope="module")
def runner(folder):
    with Runner(Settings(model="none", data_dir=folder / "evals")) as runner:
        yield runner


@trying(10)
@given(values, randoms)
def test_a_scenario_is_refused_or_played_without_a_crash(folder, runner, odd, random):
    scenario = altered(read_yaml(BUNDLED / "moves-alone.yaml").data, random, odd)
    result = runner.run_file(saved_as(folder / "scenario.yaml", json.dumps(scenario)))
    assert result.mistake or result.takes
    assert "crashed" not in result.model_dump_json()


@trying(20)
@given(values, randoms)
def test_a_recording_is_refused_or_read_as_requests_that_can_be_made(folder, odd, random):
    call = {"messages": [{"user": "Hello."}], "options": '{"seed": 1}', "reply": {"text": "Rain.", "finish": "stop"}}
    sorting = {"line": "Hello.", "among": ["talk"], "examples": "abc", "shares": {"talk": 1.0}}
    sound = {"version": 1, "model": "a", "calls": [call, call | {"follows": [1, 2]}], "sortings": [sorting]}
    saved_as(folder / "take.recording.yaml", as_yaml(altered(sound, random, odd)))
    with or_refused():
        recording = Recording.beside(folder / "take.yaml")
        assert all("messages" in request.body for request in recording.replies)


@pytest.fixture(scope="module")
def save(lobby):
    host, ann = gather(lobby, "binary-trinity", "Ann")
    lobby.settle(host.table)
    press(ann, "attempt", deed="I climb the wall.")
    lobby.settle(host.table)
    return saved_rows(lobby, host)


@trying(10)
@given(values, randoms)
def test_a_save_is_refused_and_leaves_nothing_or_opens(lobby, save, odd, random):
    data, before = (
        gzip.compress(json.dumps(save | {"rows": altered(save["rows"], random, odd)}).encode()),
        lobby.saved(),
    )
    try:
        table = import_save(lobby, data)
    except NarratorError:
        assert lobby.saved() == before
    else:
        host = lobby.resume(table)
        with or_refused():
            lobby.settle(host.table)
        assert exported_story(host, "html")
        lobby.delete(table)


@trying(60)
@given(values, randoms)
def test_preferences_are_refused_or_kept_as_they_were_chosen(folder, odd, random):
    sound = {"model": "a", "base_url": "http://localhost:1/v1", "temperature": 1, "context_size": 4096}
    chosen, drawer = altered(sound | {"extra_fields": '{"top_k": 9}'}, random, odd), Drawer(folder)
    with or_refused():
        saved_as(drawer.preferences_path, json.dumps(chosen))
        assert drawer.preferences().model_dump_json()
    with or_refused():
        preferences = Preferences.from_form(**chosen if isinstance(chosen, dict) else {"model": chosen})
        drawer.preferences_path.write_text(preferences.model_dump_json(), encoding="utf-8")
        assert drawer.preferences() == preferences


def test_preferences_that_cannot_be_read_say_so(tmp_path):
    drawer = Drawer(tmp_path)
    drawer.preferences_path.mkdir()
    with pytest.raises(NarratorError, match=r"settings\.json cannot be read"):
        drawer.preferences()
