import pytest

from narrator.core import Refused
from narrator.core.fresh import new_line


def test_what_is_taken_is_refused_and_never_suggested():
    line = new_line("Name", ["Zoë", "Ash"], ["Zoë"], "That name is taken.")
    assert (line.examples, line.parse("Bay")) == (["Ash"], "Bay")
    with pytest.raises(Refused, match="That name is taken"):
        line.parse("zoe!")


def test_an_example_is_numbered_once_all_are_taken():
    assert new_line("Name", ["Ash"], ["Ash", "Ash 2"], "Taken.").examples == ["Ash 3"]
