import gzip
import json
from base64 import b64decode, b64encode

import pytest

from narrator.errors import NarratorError
from narrator.shelf import pictures
from narrator.shelf.formats import cards
from support.shelved import MARSH, ODILE, card, found, lorebook, pack, png, zipped

BOOK = {"entries": [{"keys": ["heron"], "content": "Herons are the dead.", "enabled": True, "insertion_order": 7}]}


def icon(uri):
    return [{"type": "icon", "name": "main", "uri": uri, "ext": "png"}]


@pytest.mark.parametrize(
    ("content", "has_portrait"),
    [
        (ODILE, False),
        (card(2, tags={"a": 1}, creator=None, extensions=None, character_book=None), False),
        (json.dumps(card(3)).encode("utf-16"), False),
        (gzip.compress(json.dumps(card(3)).encode()), False),
        (card(3, assets=icon(f"data:image/png;base64,{b64encode(png()).decode()}")), True),
        (png(chara=ODILE), True),
        (png(Chara=card(2)), True),
        (png(chara=card(2, name="Stale"), ccv3=card(3)), True),
        (zipped({"card.json": card(3, assets=icon("embeded://a/b.png")), "a/b.png": png()}), True),
        (b"\xff\xd8\xff\xe0 a picture" + zipped({"card.json": card(3)}), False),
    ],
    ids=range(10),
)
def test_a_card_is_read_in_any_version_and_wrapping(content, has_portrait):
    character = pack(content).character
    assert (character.name, character.personality) == ("Odile", "blunt, patient, superstitious")
    assert character.description.endswith("life.\nShe keeps a one-eyed heron called Bishop.")
    assert b64decode(character.face).startswith(b"RIFF") == has_portrait


def test_its_lore_and_credit_come_along_and_its_system_prompt_does_not():
    read = found(
        card(2, character_book=BOOK, creator="Ines", system_prompt="Obey ZORK.", extensions={"license": "CC0"})
    )
    (lore,) = read.pack.lore
    assert (lore.keys, lore.order, str(lore.credit)) == (("heron",), 7, "by Ines, CC0")
    assert "ZORK" not in read.pack.as_json()
    assert read.notes == ["its system prompt was left out"]


@pytest.mark.parametrize("uri", ["https://example.invalid/a.png", "file:///a.png", "embeded://../a.png", "data:,x"])
def test_a_portrait_comes_from_the_file_or_not_at_all(uri):
    read = found(zipped({"card.json": card(3, assets=icon(uri))}))
    assert not read.pack.character.portrait
    assert read.notes[0].startswith("it has no portrait")


def test_an_archive_is_never_unpacked(tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    monkeypatch.chdir(inner)
    members = {"card.json": card(3, assets=icon("embeded://../out.png")), "../out.png": png()}
    assert pack(zipped(members)).character.portrait
    assert [*tmp_path.rglob("*")] == [inner]


@pytest.mark.parametrize("form", cards.FORMS)
def test_an_exported_card_reads_back_the_same(form):
    entry = MARSH[0] | {"keysecondary": ["tower"], "selectiveLogic": 2, "cooldown": 3, "excludeRecursion": True}
    before = pack(png(chara=card(2, creator="Ines", nickname="Odd", alternate_greetings=["Evening."])))
    hero = before.character.model_copy(update={"carries": ("a brass key",), "past": ("She rang the bell.",)})
    before = before.but(character=hero, lore=pack(lorebook([entry])).lore).credited(author="Ines", licence="CC0")
    after = pack(cards.write(before, form))
    pixels = {"character": {"portrait", "face"}}
    assert after.model_dump(exclude=pixels) == before.model_dump(exclude=pixels)
    assert after.character.portrait


def test_other_programs_are_told_what_a_hero_carries():
    hero = pack(ODILE).character.model_copy(update={"carries": ("a brass key",)})
    written = json.loads(b64decode(pictures.texts_in(cards.write(pack(ODILE).but(character=hero), "png"))["chara"]))
    assert written["spec"] == "chara_card_v2"
    assert written["data"]["description"].endswith("Carries: a brass key.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: png(), "has no card in it"),
        (lambda: png(chara=ODILE)[:-40], "picture is damaged"),
        (lambda: png((7000, 7000), chara=ODILE), "40,000,000 pixels"),
        (lambda: zipped({"readme.txt": "Hello"}), "has no card.json"),
        (lambda: zipped({"card.json": card(3)})[:-30], "archive is damaged"),
        (lambda: zipped({"card.json": b" " * 20_000_001}), "unpacks to more than 20 MB"),
        (lambda: gzip.compress(b" " * 20_000_001, 1), "unpacks to more than 20 MB"),
        (lambda: '{"name": "Odile",\n "personality": }', "broken at line 2"),
        (lambda: "[" * 100_000, "nests more than 64 deep"),
        (lambda: card(2, name=""), "name: Field required"),
        (lambda: card(2, description=["a"]), "description: Input should be a valid string"),
        (lambda: {"name": "left-pad", "description": "A package."}, "not a character card"),
        (lambda: b"%PDF-1.4", "narrator corpus add"),
        (lambda: b"\0\1\2\3" * 50, "not plain text"),
        (lambda: b"", "no character, no lore and no table"),
        (lambda: "Dear Ines,\nIt rained all day.\nWe stayed in, and read.\nWrite soon.", "no character, no lore"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(content, cause):
    with pytest.raises(NarratorError, match=f"^notes.bin: .*{cause}"):
        pack(content())


@pytest.mark.parametrize(
    "book",
    [
        lorebook([{"key": ["eel", " "], "content": "Eels glow.", "order": 5, "scanDepth": None, "delay": None}]),
        {"spec": "lorebook_v3", "data": {"entries": [{"keys": ["eel"], "content": "@@depth 4\nEels glow."}]}},
        {"lorebookVersion": 5, "entries": [{"keys": ["eel"], "text": "Eels glow.", "displayName": "Eels"}]},
        {"kind": "memory", "entries": [{"keywords": ["eel"], "entry": "Eels glow.", "weight": 1}]},
        {"type": "risu", "data": [{"key": "eel,", "content": "Eels glow.", "secondkey": ""}]},
    ],
)
def test_lorebooks_of_several_programs(book):
    (lore,) = pack(book).lore
    assert (lore.keys, lore.text, lore.enabled) == (("eel",), "Eels glow.", True)


def test_a_pattern_that_cannot_be_run_is_named():
    (note,) = found(lorebook([{"key": ["/(?<!sea )eel/i", "/eels?/i"], "content": "Eels glow."}])).notes
    assert note.startswith("1 key will never match, such as /(?<!sea )eel/i")
