import pytest

from narrator.retrieval.recall import Recall

PAST = ["The smith hid a key under the anvil.", "It rained all night.", "A gull stole the bread."]


def where_is_the_key(recall):
    return [*recall.nearest("table", "Where is the key?", PAST, 1)]


@pytest.mark.parametrize("damaged", ["chroma.sqlite3", "data_level0.bin"])
def test_a_zeroed_past_is_embedded_again(tmp_path, embedder, damaged):
    Recall(tmp_path, embedder).memorise("table", PAST)
    [file] = tmp_path.rglob(damaged)
    file.write_bytes(bytes(file.stat().st_size))
    assert where_is_the_key(Recall(tmp_path, embedder)) == [0]


def test_a_forgotten_past_is_in_no_file_and_not_in_memory(tmp_path, embedder):
    embedded = []
    recall = Recall(tmp_path, lambda texts: embedded.extend(texts) or embedder(texts))
    recall.memorise("table", PAST)
    recall.forget("table")
    assert [*tmp_path.iterdir()] == []
    assert where_is_the_key(recall) == [0]
    assert embedded.count(PAST[0]) == 2
