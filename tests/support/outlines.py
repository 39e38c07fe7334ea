"""Checking part of what was understood of a game."""

from pathlib import Path

import yaml

from narrator import evals

TEXTS = Path(evals.__file__).parent / "learning"


def text_of(name):
    return (TEXTS / f"{name}.md").read_text("utf-8")


def cases_in(path):
    return yaml.safe_load(path.read_text("utf-8"))


def holds(found, wanted):
    """Every key that is wanted has its value, and every record that is wanted is matched by one in the list."""
    if isinstance(wanted, dict):
        return found is not None and all(holds(found[key], value) for key, value in wanted.items())
    if wanted and isinstance(wanted, list) and isinstance(wanted[0], dict):
        return all(any(holds(each, one) for each in found) for one in wanted)
    return found == wanted
