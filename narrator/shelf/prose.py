"""Plain sentences from what cards and lorebooks hold: macros, lists in brackets, and examples of chat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from narrator.shelf.formats.common import without_html

LONGEST_SENTENCE = 400

_CHAR = re.compile(r"\{\{char\}\}|<(?:char|bot)>", re.IGNORECASE)
_USER = re.compile(r"\{\{user\}\}|<user>", re.IGNORECASE)
_CHOICE = re.compile(r"\{\{(?:random|pick) ?::?([^{},:]{0,500})[^{}]{0,2000}\}\}", re.IGNORECASE)
_MACRO = re.compile(r"\{\{[^{}]{0,2000}\}\}|!\[[^\[\]]{0,200}\]\([^()]{0,2000}\)|https?://\S+")
_CHAT = re.compile(r"^(?:<START>|(?:\{\{user\}\}|<user>):)", re.IGNORECASE | re.MULTILINE)
_TURN = re.compile(r"(?P<who>\{\{(?:char|user)\}\}|<(?:char|bot|user)>): ?(?P<words>.*)", re.IGNORECASE)
_QUOTED = re.compile(r'["“]([^"“”]{2,})["”]')
_ACTION = re.compile(r"\*[^*]*\*")
_TRAITS = re.compile(r"""(?P<label>\w[\w '’/-]{0,40}) ?(?:[=:] ?\(?|\()(?=["“])(?P<items>[^;()\[\]{}]*)\)?""")
_ITEM_BREAK = re.compile(r'["”] ?[,+] ?["“]')
_BETWEEN = re.compile(r"(?<=[.!?…])(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bSt\.) (?![a-z])|(?<=[。！？])")
_SCENARIO = re.compile(r"scenario:", re.IGNORECASE)
_ABOUT_THE_CARD = re.compile(r"(?:genre|tags):", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Prose:
    facts: tuple[str, ...]
    speeches: tuple[str, ...]
    """What the character says in any examples of chat."""
    scenario: tuple[str, ...]
    """How the card's own story opens, which is no fact of any other."""


def prose(text: str, char: str, user: str) -> Prose:
    facts: list[str] = []
    speeches: list[str] = []
    scenario: list[str] = []
    is_chat = _CHAT.search(text) is not None
    for line in text.split("\n"):
        if not (is_chat and (turn := _TURN.fullmatch(line))):
            for part in _parts(_filled(line, char, user)):
                label = _SCENARIO.match(part)
                (scenario if label else facts).extend(_sentences(part[label.end() :] if label else part))
        elif "user" not in turn["who"].lower():
            speeches += speech_in(turn["words"], char, user)
    return Prose(tuple(facts), tuple(speeches), tuple(scenario))


def speech_in(message: str, char: str, user: str) -> list[str]:
    """What is in quotation marks or, with none, whatever is not an *action*."""
    message = _filled(message, char, user)
    spoken = _QUOTED.findall(message) or [_ACTION.sub(" ", message)]
    return [sentence for words in spoken for sentence in _sentences(words)]


def _filled(text: str, char: str, user: str) -> str:
    named = _USER.sub(lambda _: user, _CHAR.sub(lambda _: char, text))
    return without_html(_MACRO.sub("", _CHOICE.sub(r"\1", named)))


def _parts(line: str) -> Iterator[str]:
    """[Looks= "tall", "thin"; Mind("sly" + "vain")] is two parts, each a label and a list."""
    is_a_list = line.startswith(("[", "{")) or _TRAITS.match(line)
    if is_a_list:
        line = _TRAITS.sub(lambda found: f"{found['label'].strip()}: {_ITEM_BREAK.sub(', ', found['items'])};", line)
    for part in re.sub(r'["“”]', "", line).split(";") if is_a_list else [line]:
        if not _ABOUT_THE_CARD.match(part := re.sub(r"[\[\]{}]", "", part).strip()):
            yield part


def _sentences(text: str) -> Iterator[str]:
    for sentence in _BETWEEN.split(" ".join(re.sub(r"[*`]|^[#>\s-]+", "", text).split())):
        while any(map(str.isalnum, sentence)):
            cut = LONGEST_SENTENCE if len(sentence) <= LONGEST_SENTENCE else sentence.rfind(" ", 1, LONGEST_SENTENCE)
            cut = cut if cut > 0 else LONGEST_SENTENCE
            piece, sentence = sentence[:cut].strip(" ,;"), sentence[cut:]
            yield f"{piece}." if piece[-1:].isalnum() or piece.endswith(")") else piece
