from fractions import Fraction

import pytest

from narrator.core.chance import Seeded, odds
from narrator.core.roll_tables import MOST_ROLLS, roll
from narrator.errors import NarratorError
from narrator.shelf.pack import names_of
from support.shelved import found, pack

WEATHER = [(1, 3, "Rain"), (4, 5, "Fog, thick"), (6, 6, "Hail")]


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


def rolled(content, *dice, table=0):
    tables = pack(content).tables
    linked = {name: each for each in tables for name in names_of(each)}
    chance = Seeded(seed=1, fixed=[*map(str, dice)])
    result = roll(tables[table], chance, lambda name: linked.get(name.casefold()))
    assert not chance.fixed
    return result


def oracle(key, *texts, **more):
    made = [{"text": each} if isinstance(each, str) else each for each in texts]
    numbered = [{"roll": {"min": place, "max": place}} | row for place, row in enumerate(made, 1)]
    return {"_id": key, "name": key.title(), "dice": f"1d{len(texts)}", "rows": numbered, **more}


def ruleset(*oracles):
    contents = {each["_id"]: each for each in oracles}
    return {
        "datasworn_version": "0.2.0",
        "title": "Fens",
        "authors": [{"name": "Ines"}],
        "license": "https://creativecommons.org/licenses/by/4.0",
        "oracles": {"outer": {"name": "Places", "collections": {"inner": {"name": "Wet", "contents": contents}}}},
    }


@pytest.mark.parametrize(
    "content",
    [
        '1-3,Rain\n4-5,"Fog, thick"\n6,Hail',
        "01-03|Rain\r\n04-05|Fog, thick\r\n06|Hail\r\n",
        "sep=;\nOur weather;\n;\nRoll;Result\n1–3;Rain\n4 - 5;Fog, thick\n\n6;Hail".encode("cp1252"),
        "Result\td6\nRain\t1 to 3\nFog, thick\t4,5\nHail\t6".encode("utf-16"),
        'min,max,text\n1,3,Rain\n4,5,"Fog, thick"\n6,,Hail',
        'Result,Weight\nRain,3\n"Fog, thick",2\nHail,',
        '3,Rain\n2,"Fog, thick"\n1,Hail\n1,',
        '```csv\nMade by,Ines\nWeight,Result\n3,Rain\n2,"Fog, thick"\n1,Hail\n6,Total\n```',
        "d6 Weather\n1-3 Rain\n4-5. Fog, thick\n6) Hail",
        "| d6 | Sky |\n|--|:-:|\n| **1-3** | _Rain_ |\n| 4—5 | [Fog](fog.md), thick |\n| 6 | Hail<br> |",
        "|1-3|Rain|6|Hail|\n|-|-|-|-|\n|4-5|Fog, thick|||",
        "| 1-3 | 4-5 | 6 |\n|-|-|-|\n| Rain | Fog, thick | Hail |",
        "## Weather\n\n- 1-3: Rain\n- 4-5: Fog, thick\n- 6: Hail",
        {"results": [{"range": [low, high], "text": f"<p>{text}</p>"} for low, high, text in WEATHER]},
        {"results": [{"range": [low, high], "name": "", "description": text} for low, high, text in WEATHER]},
        {"results": [{"range": [1, 1], "weight": high - low + 1, "text": text} for low, high, text in WEATHER]},
        {
            "datasworn_version": "0.0.10",
            "rows": [{"min": a, "max": b, "text": c} for a, b, c in [*WEATHER, (None,) * 3]],
        },
    ],
    ids=range(17),
)
def test_one_table_written_many_ways(content):
    (table,) = pack(content).tables
    assert rows(table) == WEATHER


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("2d6,R\n6-,a\n7-9,b\n10+,c", {"a": (15, 36), "b": (15, 36), "c": (6, 36)}),
        ("2-6,a\n7,b\n8-12,c", {"a": (15, 36), "b": (6, 36), "c": (15, 36)}),
        ("11-16,a\n21-66,b", {"a": (1, 6), "b": (5, 6)}),
        ("01-95,a\n96-00,b", {"a": (95, 100), "b": (5, 100)}),
        ("00-09,a\n10-99,b", {"a": (1, 10), "b": (9, 10)}),
        ("1-9,a\n0,b", {"a": (9, 10), "b": (1, 10)}),
        ("R;Chance\na;12,5%\nb;87,5%\nc;0%", {"a": (1, 8), "b": (7, 8)}),
        ("a\nb\nc", {"a": (1, 3), "b": (1, 3), "c": (1, 3)}),
    ],
)
def test_each_row_is_as_likely_as_its_dice_make_it(text, chances):
    (table,) = pack(text).tables
    assert odds(lambda chance: roll(table, chance).text) == {text: Fraction(*each) for text, each in chances.items()}


def test_a_page_of_tables_is_named_by_its_headings_and_credited_by_its_front_matter():
    read = found(
        "---\ntitle: Fens\nauthor: Ines\nlicense: CC0\n---\n"
        "## Finds (d2)\n| d2 | Item | Price |\n|-|-|-|\n| 1 | Rope | 1 |\n| 2 | Oar | 2 |\n\n"
        "## Folk\n| d2 | Look | d2 | Mood |\n|-|-|-|-|\n| 1 | Tall | 1 | Sad |\n| 2 | Wet | 2 | Glad |\n\n"
        "**Names**\n\n1. Ann\n1. Bo\n1. Cy\n1. Di\n\n"
        "## Wages\n| Trade | Pay |\n|-|-|\n| Cook | 9 |\n| Guide | 4 |\n\n"
        "## Slips\n| d2 | Slip |\n|-|-|\n| 1 | Trip |\n| 2 | Fall |\n| 9-3 | Fly |\n"
    )
    assert [(table.title, table.rows[1].text) for table in read.pack.tables] == [
        ("Finds", "Oar; Price: 2"),
        ("Folk: Look", "Wet"),
        ("Folk: Mood", "Glad"),
        ("Names", "Bo"),
    ]
    assert str(read.pack.label()) == "Fens: 4 tables (by Ines, CC0)"
    assert read.notes == [
        "left out 1 list with no dice, under Wages",
        "left out Slips: “9-3” is not a number or a range such as 1-5",
    ]


def test_a_range_that_became_a_date_is_refused():
    with pytest.raises(NarratorError, match="“03-Jan” is a range that a spreadsheet made a date"):
        pack("03-Jan,Rain\n05-Apr,Fog\n6,Hail")


@pytest.mark.parametrize(
    ("cell", "dice", "result"),
    [
        ("A [beast](#beasts-d2) waits", (2,), "A Otter waits"),
        ("`dice: [[Notes#Beasts]]`", (1,), "Eel"),
        ("[[2d4]] coins", (3, 4), "7 coins"),
        ("Tracks. Roll on the Beasts table", (2,), "Tracks. Roll on the Beasts table: Otter"),
        ("Roll twice on Beasts", (2, 2, 1), "Otter; Eel"),
        ("Roll again", (2,), "Mud"),
        ("A map of [[Elsewhere]]", (), "A map of Elsewhere"),
    ],
)
def test_a_row_in_markdown_calls_for_more_rolls(cell, dice, result):
    page = f"# Road\n|d2|R|\n|-|-|\n|1|{cell}|\n|2|Mud|\n\n# Beasts (d2)\n1. Eel\n2. Otter"
    assert rolled(page, 1, *dice).text == result


def test_datasworn_rolls_again_fills_templates_and_credits_each_table():
    twice = {"text": "Roll twice", "oracle_rolls": [{"oracle": None, "duplicates": "reroll", "number_of_rolls": 2}]}
    named = {"text": "[Tree](datasworn:x)", "template": {"text": "{{text>old_tree}} Mere"}}
    other = {"authors": [{"name": "Bo"}], "license": "https://creativecommons.org/licenses/by-nc-sa/4.0"}
    book = ruleset(oracle("pool", twice, named, "__Bog__"), oracle("old_tree", "Ash", "Yew", _source=other))
    assert rolled(book, 1, 3, 3, 2, 2).text == "Bog; Yew Mere"
    assert [(table.title, str(table.credit)) for table in pack(book).tables] == [
        ("Places: Wet: Pool", "by Ines, CC BY 4.0, Fens"),
        ("Places: Wet: Old_Tree", "by Bo, CC BY-NC-SA 4.0"),
    ]


def test_foundry_rolls_past_a_gap_gives_every_row_that_matches_and_follows_links():
    results = [
        {"range": [1, 2], "text": "[[/r 1d4 # loot]] of @UUID[Item.a1]{Rope}"},
        {"range": [2, 2], "type": "document", "name": "Beasts", "documentUuid": "RollTable.b2"},
    ]
    tables = [{"name": "Loot", "formula": "1d3", "results": results}, {"name": "Beasts", "results": ["Eel", "Otter"]}]
    result = rolled(tables, 3, 2, 4, 1)
    assert (result.text, [*map(str, result.pieces)]) == ("4 of Rope; Eel", ["2 on a d3", "1 on a d2"])


def test_foundry_dice_are_taken_as_they_are_written():
    def table(sides):
        return {
            "formula": f"1d{sides}",
            "results": [{"range": [n, n], "text": f"No. {n}"} for n in range(1, sides + 1)],
        }

    assert [rolled(table(sides), 20).text for sides in (66, 2000)] == ["No. 20", "No. 20"]


def test_tables_that_call_for_each_other_come_to_an_end():
    result = rolled("# A\n|d2|R|\n|-|-|\n|1-2|[[B]] [[B]]|\n\n# B\n|d2|R|\n|-|-|\n|1-2|[[A]] [[A]]|")
    assert len(result.pieces) == MOST_ROLLS
