"""Keeping a model's thinking out of the story."""

import re

OPENING = ("<think>", "<thinking>", "[THINK]", "<|channel|>analysis", "<|channel>")
CLOSING = ("</think>", "</thinking>", "[/THINK]", "<|channel|>final<|message|>", "<channel|>")

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
"""A server's JSON can spell these, and neither a save nor a page can hold them."""
_TAG = re.compile("|".join(map(re.escape, OPENING + CLOSING)))
_PART_OF_TAG = re.compile(
    "(?:" + "|".join(re.escape(tag[:end]) for tag in OPENING + CLOSING for end in range(1, len(tag))) + r")\Z"
)


class ThinkingFilter:
    """Takes a reply in pieces cut anywhere, and gives it back without its thinking or its leading space.

    Some servers put the opening tag in the prompt, so only the closing one shows that all before it was thinking.
    Words already given back cannot be recalled; with `hold`, none are until a closing tag or the end has come.
    """

    def __init__(self, *, hold: bool = False) -> None:
        self.was_unannounced = False
        self.has_thought = False
        self._hold = hold
        self._thinking = False
        self._begun = False
        self._undecided = ""
        self._words = ""

    def feed(self, piece: str) -> str:
        """The words that this piece makes safe to show."""
        text, read = self._undecided + _UNSTORABLE.sub("", piece), 0
        for tag in _TAG.finditer(text):
            self._keep(text[read : tag.start()])
            if tag[0] in CLOSING and not self._thinking:
                self.was_unannounced |= self._begun or bool(self._words.strip())
                self._words, self._hold = "", False
            self._thinking = tag[0] in OPENING
            read = tag.end()
        cut = part.start() if (part := _PART_OF_TAG.search(text, read)) else len(text)
        self._keep(text[read:cut])
        self._undecided = text[cut:]
        return "" if self._hold else self._release()

    def finish(self) -> str:
        """The words that were still held back when the reply ended."""
        self._keep(self._undecided)
        return self._release()

    def _keep(self, text: str) -> None:
        if self._thinking:
            self.has_thought |= bool(text.strip())
        else:
            self._words += text

    def _release(self) -> str:
        words, self._words = self._words if self._begun else self._words.lstrip(), ""
        self._begun |= bool(words)
        return words
