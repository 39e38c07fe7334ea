"""Keeping a model's thinking out of the story."""

import re
from typing import Literal

# Each family of models spells its tags in its own way, so those that are built on a word are known by that word.
OPENING = ("[THINK]", "<|channel|>analysis", "<|channel>")
CLOSING = ("[/THINK]", "<|channel|>final<|message|>", "<channel|>", "[BEGIN FINAL RESPONSE]")
_WORDS = {
    "think": "think|thought",
    "reason": "reason|(?<![a-z])cot(?![a-z])",
    "reflect": "reflect",
    "plan": "analysis|scratch|monologue|deliberat|(?<![a-z])plan(?![a-z])",
    "answer": "answer|response|solution|output|final",
}
_LONGEST_TAG = 64

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
"""A server's JSON can spell these, and neither a save nor a page can hold them."""
_FIXED = (*OPENING, *CLOSING, "[END FINAL RESPONSE]")
_TAG = re.compile(
    "|".join(map(re.escape, _FIXED))
    + rf"|[<◁](?i:[\w|｜/:-]{{0,20}}?(?:{'|'.join(_WORDS.values())})[\w|｜-]{{0,16}}(?: \w{{1,8}}=[^<>]{{1,12}})?)[>▷]"
)
_PART_OF_TAG = re.compile(
    "(?:"
    + "|".join(re.escape(tag[:end]) for tag in _FIXED for end in range(1, len(tag)))
    + rf"|[<◁][^<>◁▷\n]{{0,{_LONGEST_TAG}}})\Z"
)


def _read(tag: str) -> tuple[str, Literal["opens", "closes", "wraps"]]:
    if tag in OPENING or tag in CLOSING:
        return "think", "opens" if tag in OPENING else "closes"
    word = next(word for word, spellings in _WORDS.items() if re.search(spellings, tag, re.IGNORECASE))
    if word == "answer":
        return word, "wraps"
    return word, "closes" if re.search("(?i)/|(?<![a-z])end(?![a-z])", tag) else "opens"


class ThinkingFilter:
    """Takes a reply in pieces cut anywhere, and gives it back without its thinking or its leading space.

    Some servers put the opening tag in the prompt, so only the closing one shows that all before it was thinking.
    With `hold`, no words are given back until such a tag or the end has come.
    """

    def __init__(self, *, hold: bool = False) -> None:
        self.hold = hold
        self.has_thought = False
        self.was_unannounced = False
        self.took_back = 0
        """How many times the words given back so far have turned out to be thinking."""
        self._within: str | None = None
        self._begun = False
        self._undecided = ""
        self._words: list[str] = []

    def feed(self, piece: str) -> str:
        """The words that this piece makes safe to show."""
        text, read = self._undecided + _UNSTORABLE.sub("", piece), 0
        for tag in _TAG.finditer(text):
            self._keep(text[read : tag.start()])
            self._obey(tag[0])
            read = tag.end()
        cut = part.start() if (part := _PART_OF_TAG.search(text, read)) else len(text)
        self._keep(text[read:cut])
        self._undecided = text[cut:]
        return "" if self.hold else self._release()

    def finish(self) -> str:
        """The words that were still held back when the reply ended."""
        self._keep(self._undecided)
        return self._release()

    def _obey(self, tag: str) -> None:
        word, effect = _read(tag)
        if self._within:
            if (word, effect) == (self._within, "closes"):
                self._within = None
        elif effect == "opens":
            self._within = word
        elif effect == "closes":
            self.was_unannounced = self.has_thought = True
            self.took_back += self._begun
            self._words, self.hold, self._begun = [], False, False

    def _keep(self, text: str) -> None:
        if self._within:
            self.has_thought |= bool(text.strip())
        else:
            self._words.append(text)

    def _release(self) -> str:
        words, self._words = "".join(self._words), []
        words = words if self._begun else words.lstrip()
        self._begun |= bool(words)
        return words
