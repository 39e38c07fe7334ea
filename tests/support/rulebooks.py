"""Small rulebooks, written in a test."""

from pathlib import Path
from textwrap import dedent

from narrator.library.files import YamlFile
from narrator.library.rulebooks import game_from
from support.sitting import Sitting

USUAL = {"roles": "roles: {gm: {voice: gm}, p: {seats: 1-4}}", "endings": "endings: {over: It is over.}"}


def rules_of(text):
    """Roles and an ending are added after the text, if it has none."""
    text = dedent(text).strip("\n")
    usual = [line for key, line in USUAL.items() if f"\n{key}:" not in f"\n{text}"]
    return game_from(YamlFile(Path("book.yaml"), "\n".join([text, *usual])), "book")


def sit(text, players=2, **options):
    return Sitting(rules_of(text), players, **options)
