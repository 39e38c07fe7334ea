import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from narrator.errors import NarratorError
from narrator.library.pages import read_page
from narrator.retrieval import RulesIndex, search_rules, shelves

ENDING = "what happens when the boat arrives?"


def headings(passages):
    return [passage.heading for passage in passages]


def test_the_public_call_uses_the_environment(settings, embedder, monkeypatch):
    monkeypatch.setenv("NARRATOR_DATA_DIR", str(settings.data_dir))
    best, _ = search_rules("speak-with-dead", "what does a queen mean?", k=2)
    assert (best.game, best.heading, best.source) == ("speak-with-dead", "Apparitions", "speak-with-dead.md")
    assert (settings.data_dir / "index").is_dir()


@pytest.mark.parametrize(
    ("role", "secrets"), [(None, set()), ("captain", set()), ("smuggler", {"The smuggler's rules"})]
)
def test_a_role_finds_only_what_it_may_read(index, role, secrets):
    found = index.search("night-ferry", "the inspector's badge and the emeralds", k=50, role=role)
    assert set(headings(found)) == {"Crossing", "Docking"} | secrets


def test_secrets_are_no_part_of_what_a_wish_is_matched_on(page):
    indexed = " ".join(entry.text for shelf in shelves.library_shelves([read_page(page)]) for entry in shelf.entries)
    assert "six rounds" in indexed
    assert "emeralds" not in indexed


def test_only_the_game_asked_about_is_embedded_and_only_once(settings, embedder):
    seen = []

    def watched(texts):
        seen.extend(texts)
        return embedder(texts)

    watched.overlap = embedder.overlap
    RulesIndex(settings, watched).search("night-ferry", ENDING)
    assert 4 < len(seen) < 20
    seen.clear()
    RulesIndex(settings, watched).search("night-ferry", ENDING)
    assert seen == [ENDING]


def test_a_changed_page_is_indexed_again(index, page):
    index.search("night-ferry", ENDING)
    page.write_text(page.read_text().replace("## Docking", "## Docking {for=inspector}"))
    assert headings(index.search("night-ferry", ENDING)) == ["Crossing"]


@pytest.mark.parametrize("damaged", ["chroma.sqlite3", "*/*"])
def test_a_damaged_index_is_rebuilt(index, settings, damaged):
    before = index.search("night-ferry", ENDING)
    files = list((settings.data_dir / "index").glob(damaged))
    assert files
    for file in files:
        file.write_bytes(b"not an index" * 100)
    assert index.search("night-ferry", ENDING) == before


@pytest.mark.parametrize("share", [1, 0.5])
@pytest.mark.parametrize("damaged", ["chroma.sqlite3", "*/data_level0.bin", "*/header.bin", "checksums"])
def test_an_index_that_is_zeroed_in_whole_or_in_part_is_rebuilt(index, settings, damaged, share):
    before = index.search("night-ferry", ENDING)
    [file] = (settings.data_dir / "index").glob(damaged)
    data = file.read_bytes()
    file.write_bytes(bytes(int(len(data) * share)) + data[int(len(data) * share) :])
    assert index.search("night-ferry", ENDING) == before


@pytest.mark.parametrize("lost", ["index", "index/*/"])
def test_a_missing_index_is_rebuilt(index, settings, lost):
    before = index.search("night-ferry", ENDING)
    for folder in list(settings.data_dir.glob(lost)):
        shutil.rmtree(folder)
    assert index.search("night-ferry", ENDING) == before


def test_threads_may_share_a_new_index(index):
    with ThreadPoolExecutor(4) as pool:
        found = pool.map(lambda _: headings(index.search("night-ferry", ENDING, k=1)), range(4))
        assert list(found) == [["Docking"]] * 4


@pytest.mark.parametrize(
    ("slug", "question", "k", "message"),
    [
        ("night-fery", ENDING, 3, "did you mean 'night-ferry'"),
        ("../night", ENDING, 3, "no game called"),
        ("night-ferry", " \n", 3, "question is blank"),
        ("night-ferry", "why " * 6000, 3, "longer than"),
        ("night-ferry", ENDING, 0, "whole number"),
        ("night-ferry", ENDING, 1.5, "whole number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_names_its_fault(settings, slug, question, k, message):
    with pytest.raises(NarratorError, match=message):
        RulesIndex(settings).search(slug, question, k)


def test_a_data_folder_that_cannot_be_used_is_reported(settings, page, embedder):
    with pytest.raises(NarratorError, match="cannot be kept"):
        RulesIndex(replace(settings, data_dir=page)).search("night-ferry", ENDING)


def test_a_wish_finds_a_designers_game_beside_a_broken_page(index, page):
    page.with_name("broken.md").write_text("---\ntitle: [\n---\n")
    assert index.find_games("smuggling on a foggy boat", k=1) == ["night-ferry"]


def test_importing_retrieval_loads_neither_chroma_nor_the_model():
    code = "import sys, narrator.retrieval; sys.exit(bool({'chromadb', 'onnxruntime'} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
