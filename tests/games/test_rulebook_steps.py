from pathlib import Path

import pytest

from narrator.core import Refused
from narrator.library.files import FileMistake, YamlFile
from narrator.library.rulebooks import game_from
from support.sitting import Sitting


def sit(move):
    text = f"roles: {{p: {{seats: 2}}}}\nendings: {{over: It is over.}}\nmoves: {{act: {move}}}"
    return Sitting(game_from(YamlFile(Path("book.yaml"), text), "book"))


@pytest.mark.parametrize(("name", "why"), [("OTTO", "has that name"), ("x" * 41, "1 to 40"), ("", "1 to 40")])
def test_a_seat_cannot_take_a_name_that_is_taken_too_long_or_blank(name, why):
    table = sit("{asks: {name: {line: Name, examples: [Dee], optional: true}}, do: {rename: '{name}'}}")
    with pytest.raises(Refused, match=why):
        table.move("p-1", "act", name=name)
    assert table.move("p-1", "act", name="Dee").game.names == {"p-1": "Dee", "p-2": "Otto"}


def test_the_likely_options_must_be_a_choice_that_is_allowed():
    with pytest.raises(FileMistake, match="1 to 2 of the options"):
        sit("{asks: {some: {choices: Some, options: [a, b, c], most: 2, likely: \"['z']\"}}}")
