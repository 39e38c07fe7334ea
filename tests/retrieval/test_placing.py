import random
import textwrap

import pytest

from narrator.library.pages import find_pages, read_page
from narrator.retrieval.placing import Placer

TEXTS = {
    "speak-with-dead": """\
Gather the mediums round a table and shuffle up.
One at a time, a medium questions the spirits, who turn a card that she may not see.
Low cards mean the spirits keep quiet.
Diamonds say yes and spades say no, while a court card shows an apparition.
Put a finger on the deck to cut the spirits off.""",
    "final-girls": """\
A killer has picked off everybody but you girls.
Sit round a candle with a lipstick and a die.
Whatever you roll is the question you answer, and then you draw a scar.
Six kills you.
The girl who outlives the others snuffs the candle and ends the killer.""",
    "goblin-voltron": """\
Stack up, goblins, and get into the disguise!
Each goblin jots an action on a card, and the disguise does the lot.
When no cards match there is Total Chaos and a fresh Problem.
Too many Problems earn a Strike, and three Strikes get the goblins Busted.""",
    "night-ferry": """\
The ferry takes six rounds to cross the foggy lake, and the higher die picks the topic.
The smuggler has emeralds in a cheese, and scratches an ear at every lie.
The inspector's badge is forged, but she may open a suitcase before the ferry docks.""",
}
UNRELATED = """\
Tenants must give two months' notice in writing before vacating the flat.
The deposit is returned within thirty days, less the cost of any repairs.
Bicycles may not be stored in the stairwell, and the boiler is serviced each October.
Parking permits are issued by the council on proof of address."""


@pytest.fixture
def placer(embedder, page):
    return Placer([read_page(path) for path in find_pages(page.parent).values()], embedder)


@pytest.mark.parametrize(
    "lay_out",
    ["\n".join, " ".join, lambda texts: "\n\n".join(textwrap.fill(text, 60) for text in texts)],
    ids=["no gaps", "one line", "wrapped"],
)
def test_each_stretch_goes_to_its_game_in_any_order_and_the_rest_to_none(placer, lay_out):
    blocks = [*TEXTS.items(), (None, UNRELATED)]
    for seed in range(3):
        random.Random(seed).shuffle(blocks)
        text = lay_out([" ".join(words.split()) if lay_out == " ".join else words for _, words in blocks])
        found = [(stretch.game, text[stretch.start : stretch.end].split()) for stretch in placer.place(text)]
        assert found == [(game, words.split()) for game, words in blocks]


@pytest.mark.parametrize("text", ["Roll two dice and take turns.", UNRELATED, "* * *"], ids=["vague", "lease", "marks"])
def test_a_text_about_no_game_is_not_forced_into_one(placer, text):
    assert [stretch.game for stretch in placer.place(text)] == [None]


def test_a_game_that_has_no_page_is_not_given_to_another(embedder):
    pages = [read_page(path) for slug, path in find_pages().items() if slug != "final-girls"]
    stretches = Placer(pages, embedder).place("\n".join(TEXTS[slug] for slug in ("speak-with-dead", "final-girls")))
    assert [stretch.game for stretch in stretches] == ["speak-with-dead", None]


def test_an_anthology_is_shared_out_reported_and_not_added_twice(index, write):
    path = write("all.txt", "\n".join([TEXTS["final-girls"], UNRELATED, TEXTS["goblin-voltron"]]))
    assert [(file.outcome, file.game, file.lines) for file in index.add([path]).files] == [
        ("added", "final-girls", ((1, 5),)),
        ("added", "goblin-voltron", ((10, 13),)),
        ("not placed", None, ((6, 9),)),
    ]
    write("copy.txt", path.read_text().replace("\n", "\r\n"))
    assert {file.outcome for file in index.add([path.parent]).placed} == {"unchanged"}
    assert [(text.name, text.game) for text in index.texts()] == [
        ("all.txt", "final-girls"),
        ("all.txt", "goblin-voltron"),
    ]
    found = index.search("final-girls", "what is a Strike?", k=50)
    assert [passage.text for passage in found if passage.source == "all.txt"] == [TEXTS["final-girls"]]


def test_a_stretch_stays_secret_when_its_heading_goes_to_another_game(index, write):
    text = f"# Shh {{for=gm}}\n## Girls {{for=girl}}\n{TEXTS['final-girls']}\n## More\n{TEXTS['goblin-voltron']}"
    index.add([write("a.md", text)])
    for role, sources in {None: set(), "gm": {"a.md"}}.items():
        found = index.search("goblin-voltron", "what is a Strike?", k=50, role=role)
        assert {passage.source for passage in found} == {"goblin-voltron.md"} | sources


def test_an_edited_file_loses_its_share_of_a_game_that_it_no_longer_mentions(index, write):
    index.add([write("all.txt", f"{TEXTS['final-girls']}\n{TEXTS['goblin-voltron']}")])
    report = index.add([write("all.txt", TEXTS["final-girls"])])
    assert {file.game: file.outcome for file in report.files} == {
        "final-girls": "unchanged",
        "goblin-voltron": "removed",
    }
    assert [text.game for text in index.texts()] == ["final-girls"]
    assert [file.outcome for file in index.add([write("all.txt", UNRELATED)]).files] == ["not placed", "removed"]
    assert index.texts() == []


def test_an_edited_upload_does_so_once_that_is_agreed(index):
    index.add_upload("all.txt", f"{TEXTS['final-girls']}\n{TEXTS['goblin-voltron']}".encode())
    assert index.add_upload("all.txt", TEXTS["final-girls"].encode()).names_taken
    assert len(index.texts()) == 2
    index.add_upload("all.txt", TEXTS["final-girls"].encode(), replace=True)
    assert [text.game for text in index.texts()] == ["final-girls"]
