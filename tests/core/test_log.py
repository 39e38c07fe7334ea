from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core import Event
from narrator.core.log import PAGE, Entry, Log


def entry(number, text):
    return Entry(id=number, step=0, event=Event(kind="note", text=text))


def says(each, text):
    return each.event.text == text


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(["add", "change", "cut"]), st.integers(1, 3 * PAGE), st.sampled_from("ab"))))
def test_what_is_remembered_is_what_a_fresh_reading_finds(edits):
    log, plain = Log(), []
    for edit, number, text in edits:
        earlier, was = log, [*plain]
        if edit == "cut":
            log, plain = log.up_to(number), plain[:number]
        elif edit == "change" and number <= len(plain):
            plain[number - 1] = entry(number, text)
            log = log.having([plain[number - 1]])
        else:
            added = [entry(len(plain) + n, text) for n in range(1, number + 1)]
            log, plain = log.having(added), plain + added
        assert log.where(says, "a") == [each for each in plain if says(each, "a")]
        assert earlier.where(says, "b") == [each for each in was if says(each, "b")]


def test_a_change_has_only_its_own_page_read_again():
    read = []

    def note(each):
        read.append(each.id)

    log = Log(entry(number, "a") for number in range(1, 5 * PAGE + 1))
    log.where(note)
    read.clear()
    log.having([entry(PAGE + 1, "b")]).where(note)
    assert read == [*range(PAGE + 1, 2 * PAGE + 1)]
