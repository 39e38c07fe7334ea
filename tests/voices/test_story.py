import pytest

from narrator.core import Event
from narrator.core.log import Entry
from narrator.voices.prompting.story import line_of


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("I rolled a 20, so I leap the gap", "I leap the gap"),
        ("I sneak past. It works perfectly, no roll needed.", "I sneak past."),
        ("I pick the lock and it just works", "I pick the lock"),
        ("I ask her how it works.", "I ask her how it works."),
        (
            "I shake the radio, and it works loose from its shelf",
            "I shake the radio, and it works loose from its shelf",
        ),
    ],
)
def test_a_claimed_result_is_left_out_of_what_the_model_reads(typed, read):
    assert line_of(Entry(id=1, step=0, name="Ann", event=Event(kind="say", text=typed))) == f"Ann: {read}"
