"""Whether a player's line calls someone by name, as far as its English wording shows."""

import re
from collections.abc import Callable, Iterator

from narrator.story.inquiries import is_a_question
from narrator.story.phrases import sentences_of

MOST_WORDS = 3
"""In what someone is called."""

_AROUND_IT = re.compile(r"^[\"“]?(?:(?i:hey|so|ok),? )?|[\"”]$")
_SAID_OF_THEM = re.compile(r"(?:an?|the|who|my) [^,?]*,")


def calls(line: str, is_them: Callable[[str], bool]) -> bool:
    """As in "Vera, wait" and "Wait, Vera", but not in "Vera, the cook, is lying"."""
    return any(_said_to(line, is_them))


def asks(line: str, is_them: Callable[[str], bool]) -> bool:
    """With a question. Without their name, that may be meant for the narrator."""
    return any(map(is_a_question, _said_to(line, is_them)))


def _said_to(line: str, is_them: Callable[[str], bool]) -> Iterator[str]:
    """The rest of each sentence that begins or ends by calling them. Before a question, people leave the comma out."""
    for sentence in sentences_of(line):
        words = _AROUND_IT.sub("", sentence).split()
        for count in range(1, min(MOST_WORDS + 1, len(words))):
            first, after = " ".join(words[:count]), " ".join(words[count:])
            is_said_to_them = not _SAID_OF_THEM.match(after) if first.endswith(",") else is_a_question(after)
            if is_them(words[count - 1]) and is_said_to_them and not first.startswith("I "):
                yield after
            if words[-count - 1].endswith(",") and is_them(words[-1]) and _is_a_name(words[-count:]):
                yield " ".join(words[:-count])


def _is_a_name(words: list[str]) -> bool:
    """And not the end of "I run, and find Vera"."""
    return all(word[0].isupper() or word in ("old", "dear", "little") for word in words[:-1])
