"""The search index and the recall folder are caches. Lost or damaged, they are rebuilt and play goes on."""

import shutil
from contextlib import contextmanager

import pytest

from narrator.retrieval import RulesIndex
from narrator.retrieval.embedder import Embedder
from narrator.settings import Settings
from narrator.table.commands.lines import SendLine
from narrator.table.commands.talk import Say
from narrator.voices.prompting.lookups import LiveLookups
from support.embedder import embedder  # noqa: F401
from support.scripted import ScriptedServer, prose
from support.tables import gather, lobby_on, messages, prompt_text

GAME = "binary-trinity"
CACHES = ("index", "recall")
FERRYMAN = "The ferryman Osric owes me a crossing since I saved his daughter."
SNACKS = "Whoever tosses three heads must fetch the biscuits."


def files_in(folder, pattern):
    files = [path for path in folder.rglob(pattern) if path.is_file()]
    assert files
    return files


def overwrite(folder):
    for file in files_in(folder, "*"):
        file.write_bytes(b"not an index" * 100)


def cut_short(folder):
    for file in files_in(folder, "*.sqlite3"):
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def empty_the_vectors(folder):
    for file in files_in(folder, "*.bin"):
        file.write_bytes(b"")


class Sitting:
    def __init__(self, lobby, server, ann):
        self.lobby, self.server, self.ann = lobby, server, ann

    def recalls_the_ferryman(self):
        """After enough talk that nothing said or recalled before is still in the prompt."""
        for _ in range(16):
            self.ann.send(Say(line=prose("chatter", 12)))
        self.ann.send(SendLine(line="Does the boatman still have a debt to me for rescuing his girl?", meant="talk"))
        self.lobby.settle(self.ann.table, journal=False)
        sources = [each.text for each in messages(self.ann, "narration")[-1].sources]
        return f"Ann: {FERRYMAN}" in sources and FERRYMAN in prompt_text(self.server.requests[-1])

    def cited(self, question="Who gets the snacks after a toss?"):
        self.ann.send(SendLine(line=question, mode="rules", meant="story"))
        self.lobby.settle(self.ann.table, journal=False)
        return {each.source for each in self.ann.screen().story[-1].sources}


@contextmanager
def resumed(data_dir):
    """As after a restart, with nothing in memory that could stand in for the files."""
    lookups = LiveLookups(Settings(data_dir=data_dir))
    with ScriptedServer() as server, lobby_on(server, data_dir, lookups=lookups) as lobby:
        saved = lobby.saved()
        yield Sitting(lobby, server, lobby.resume(saved[0].id) if saved else gather(lobby, GAME, "Ann")[1])


@pytest.fixture(scope="module")
def played(tmp_path_factory, embedder):  # noqa: F811
    """The data folder of one table with a house rule, whose first line has left the prompt."""
    data_dir = tmp_path_factory.mktemp("played")
    RulesIndex(Settings(data_dir=data_dir)).add_upload("house.txt", SNACKS.encode(), GAME)
    with resumed(data_dir) as sitting:
        sitting.lobby.settle(sitting.ann.table, journal=False)
        sitting.ann.send(Say(line=FERRYMAN))
        assert sitting.recalls_the_ferryman()
    return data_dir


@pytest.fixture
def data_dir(played, tmp_path):
    return shutil.copytree(played, tmp_path / "data")


@pytest.mark.parametrize("harm", [shutil.rmtree, overwrite, cut_short, empty_the_vectors])
def test_both_are_rebuilt_from_the_save_and_the_corpus(data_dir, harm):
    for cache in CACHES:
        harm(data_dir / cache)
    with resumed(data_dir) as sitting:
        assert sitting.cited() == {"house.txt", f"{GAME}.md"}
        assert sitting.recalls_the_ferryman()
    for cache in CACHES:
        assert all(file.read_bytes().startswith(b"SQLite") for file in files_in(data_dir / cache, "*.sqlite3"))


def test_play_goes_on_when_they_vanish_in_mid_game(data_dir):
    with resumed(data_dir) as sitting:
        assert sitting.cited("What is a dictum?")
        assert sitting.recalls_the_ferryman()
        for cache in CACHES:
            shutil.rmtree(data_dir / cache)
        assert "house.txt" in sitting.cited()  # A new question, or the answer would come from memory.
        assert files_in(data_dir / "index", "*.sqlite3")
        assert sitting.recalls_the_ferryman()


def test_what_the_chronicler_has_read_is_recalled_after_a_restart_without_being_embedded_again(data_dir, monkeypatch):
    promise = "I promise the bishop a sack of silver coins by midwinter."
    with resumed(data_dir) as sitting:
        assert sitting.recalls_the_ferryman()
        sitting.ann.send(Say(line=promise))
        for _ in range(16):
            sitting.ann.send(Say(line=prose("chatter", 12)))
        sitting.ann.send(SendLine(line="I look around.", meant="talk"))
        sitting.lobby.settle(sitting.ann.table)
    embedded, embed = [], Embedder.__call__
    monkeypatch.setattr(Embedder, "__call__", lambda self, texts: embedded.extend(texts) or embed(self, texts))
    with resumed(data_dir) as sitting:
        sitting.ann.send(SendLine(line="How much money did I promise the bishop?", meant="talk"))
        sitting.lobby.settle(sitting.ann.table, journal=False)
        assert promise in prompt_text(sitting.server.requests[-1])
    assert embedded
    assert promise not in embedded
