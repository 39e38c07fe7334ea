"""What a designer does: run a command, and edit a file."""

import json
from dataclasses import dataclass

from narrator.cli import main


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(capsys, *arguments):
    status = main([*map(str, arguments)])
    return Ran(status, *capsys.readouterr())


def edit(path, old, new):
    """Replace the first `old`, and return the number of the line that it began on."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text.count("\n", 0, text.index(old)) + 1
