import json
from pathlib import Path

import jsonschema
import pytest

from narrator import rulebook
from narrator.evals.starter import write_game
from narrator.library.catalogue import Catalogue
from narrator.library.files import YamlFile, read_yaml
from narrator.library.rulebooks import file_schema
from narrator.rulebook import Rulebook, compiled
from narrator.rulebook.chance import Result, Roll
from narrator.rulebook.fields import Asked
from narrator.rulebook.functions import FUNCTIONS
from narrator.rulebook.moves import Move
from narrator.rulebook.parts import Part, kinds_of
from narrator.rulebook.reading import read_aloud
from narrator.rulebook.sheet import Panel
from narrator.rulebook.steps import End, Step
from support.sitting import Sitting

CATALOGUE = Catalogue()
BUNDLED = [slug for slug in CATALOGUE.slugs if CATALOGUE.rulebook_path(slug)]
SCHEMA = json.loads((Path(rulebook.__file__).parent / "rulebook.schema.json").read_text("utf-8"))
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def test_the_schema_is_current():
    assert file_schema() == SCHEMA, "run: narrator check --schema > narrator/rulebook/rulebook.schema.json"


@pytest.mark.parametrize("slug", BUNDLED)
def test_a_bundled_rulebook_fits_the_schema_and_survives_being_dumped(slug):
    book, data = CATALOGUE.rules(slug).book, YamlFile.bundled(CATALOGUE.rulebook_path(slug)).data
    VALIDATOR.validate(data)
    again = Rulebook.model_validate(json.loads(json.dumps(book.dumped())))
    assert (again.dumped(), again.stated()) == (book.dumped(), book.stated())
    assert Rulebook.model_validate(data).dumped() == book.dumped()


def test_the_schema_takes_ready_made_mechanics_and_refuses_a_misspelt_step(tmp_path):
    assert VALIDATOR.is_valid(read_yaml(write_game("Train", tmp_path, "binary-trinity").files[1]).data)
    book = {"roles": {"p": {}}, "endings": {"over": "Over."}}
    assert [VALIDATOR.is_valid(book | {"begin": [{verb: "Hi."}]}) for verb in ("note", "ntoe")] == [True, False]


def test_a_rulebook_can_be_built_in_code_and_states_itself():
    leap = Roll(roll="2d6", plus="luck", results={"10+": Result(is_="over the wall", do=[End(end="free")]), "else": {}})
    book = Rulebook(roles={"hero": {}}, state={"luck": 1}, moves={"leap": Move(do=[leap])}, endings={"free": "Free!"})
    assert Sitting(compiled(book, "wall")).move("hero", "leap", fixed=[4, 5]).game.ending == "free"
    assert book.dumped()["moves"]["leap"]["do"][0]["results"]["10+"] == {"is": "over the wall", "do": [{"end": "free"}]}
    assert [rule.text for rule in book.stated()] == [
        "The seats are Hero (1).",
        "“luck” starts at 1.",
        "“Leap” is open to any player. Roll 2d6, plus luck (on 10 or more: over the wall, the game ends; "
        "otherwise: no change).",
        "The game can end as “free”.",
    ]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("luck[seat] >= 3 && !cursed", "luck for the player is at least 3 and not cursed"),
        ("(a || b) && c", "(a or b) and c"),
        ("!(a && b)", "not (a and b)"),
        ("double(deeds - 12) / 4.0", "(deeds − 12) ÷ 4.0"),
        ("a - (b - c)", "a − (b − c)"),
        ("!(seat in heard)", "the player is not among heard"),
        ("size(clues) == 0", "there are no clues"),
        ("players.all(one, luck[one] < 1)", "luck for one is less than 1 for every one of the players"),
        ("size(players) > 4 ? 1 : 2", "1 if the number of players is more than 4, or else 2"),
        ("word != 'a_b > c'", "word is not “a_b > c”"),
    ],
)
def test_an_expression_is_read_aloud(source, words):
    assert read_aloud(source) == words


def test_the_reference_has_every_mechanic_key_and_function():
    def family(kind):
        return [kind, *(each for sub in kind.__subclasses__() for each in family(sub))]

    reference = (Path(__file__).parents[2] / "docs" / "rulebooks.md").read_text("utf-8")
    keys = {name.rstrip("_") for kind in family(Part) for name in kind.model_fields}
    verbs = {verb for kind in (Step, Asked, Panel) for verb in kinds_of(kind)}
    assert [name for name in sorted({*keys, *verbs, *FUNCTIONS}) if f"`{name}" not in reference] == []
