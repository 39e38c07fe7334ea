import logging
import sys
import threading

import pytest

from narrator.cli import games, main
from narrator.cli.options import print_json
from narrator.errors import NarratorError

SAID = "a\x1b\x07\r\x9b\u202eb"


@pytest.fixture
def running(monkeypatch, capsys):
    def run(command):
        monkeypatch.setattr(games, "run", lambda arguments, settings: command())
        return main(["games"]), *capsys.readouterr()

    return run


def fail():
    raise KeyError("a secret")


def test_nothing_that_a_terminal_obeys_is_printed(running):
    def command():
        print(SAID)
        print_json(SAID)
        print(SAID, file=sys.stderr)
        raise NarratorError(SAID)

    assert running(command) == (1, 'ab\n"ab"\n', "ab\nnarrator: ab\n")


def test_an_unforeseen_error_is_one_line_with_its_place_and_not_its_words(running):
    status, _, said = running(fail)
    assert (status, said.count("\n"), "secret" in said) == (1, 1, False)
    assert "KeyError in test_console.py, line" in said


def test_nor_does_a_thread_or_a_library_s_log_print_a_traceback(running):
    def command():
        thread = threading.Thread(target=fail)
        thread.start()
        thread.join()
        logging.Logger("library").error("It broke.", exc_info=KeyError("a secret"))

    first, second = running(command)[2].splitlines()
    assert ("KeyError in test_console.py" in first, second) == (True, "It broke.")
