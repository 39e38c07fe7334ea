"""Who a text speaks of, and turning one grammatical person into another."""

import re
from collections.abc import Iterable, Sequence

from narrator.voices.sentences import SPEECH, unquoted

ANYONE = "Sam"
"""Stands for a player's name, which may be made of anything."""

_OF_ONESELF = (
    (r"\byou(?: are|['’]re)\b", "I am"),
    (r"(^|[,;] |\b(?:and|but|as|while|when|then|until|that|what|if) )you\b", r"\1I"),
    (r"\byou\b", "me"),
    (r"\byours\b", "mine"),
    (r"\byour(self)?\b", r"my\1"),
)
_PLAIN_FORMS = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "tries": "try"}
_NOT_VERBS = ("as", "his", "its", "this", "across", "towards", "always", "unless")
_ENGLISH = re.compile(
    r"^an? |\b(?:the|and|of|at|is|are|it|its|my|up|with|from|into|that|not|you|your|his|she|they)\b", re.IGNORECASE
)
_PLAYER = "§"
_OPENING_PRONOUN = re.compile(r"^(?:He|She|His|Her)\b")
_SPACED_LETTER = r"(?-i:[^\W\u0e00-\u0eff\u3000-\ud7ff])"
"""It takes milliseconds to compile, so a pattern must not hold it once for each phrase."""


def is_english(sentence: str) -> bool:
    """Has it one of the small words that few English sentences lack, and other languages do not share?"""
    return _ENGLISH.search(sentence) is not None


def naming(phrases: Iterable[str]) -> str:
    """A pattern for any of these as whole words. A script with no capitals may join words to their endings."""

    def caseless(end: int) -> str:
        letters = sorted({phrase[end] for phrase in longest_first})
        joining = [re.escape(each) for each in letters if each.lower() == each.upper() and not each.isdigit()]
        return f"[{''.join(joining)}]" if joining else "(?!)"

    longest_first = sorted(filter(None, phrases), key=len, reverse=True)
    begins, ends = f"(?:(?<!{_SPACED_LETTER})|(?={caseless(0)}))", f"(?:(?!{_SPACED_LETTER})|(?<={caseless(-1)}))"
    return f"(?:{begins}(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'}){ends})"


def in_the_second_person(text: str, name: str) -> str:
    """An English cue about one player, addressed to them. What it quotes is left alone."""

    def addressed(found: re.Match[str]) -> str:
        if found["quoted"]:
            return found[0]
        word = found["word"] or ""
        if word not in _NOT_VERBS:
            word = _PLAIN_FORMS.get(word) or re.sub(r"(?:(?<=ch|sh|ss)e|(?<!s))s$", "", word)
        you = f"{'your' if found['owns'] else 'you'} {word}".strip()
        return you.capitalize() if text[: found.start()].rstrip()[-1:] in '.!?”"' else you

    return re.sub(rf"(?P<quoted>“[^”]*”)|{naming([name])}(?:(?P<owns>['’]s)| (?P<word>[a-z]+s)\b)?", addressed, text)


def to_a_lone_player(narration: str, players: Sequence[str]) -> str:
    """With "you" for their name, or for the first part of it. A clause that goes on to call them "he" is dropped."""
    for name in (players[0], players[0].split()[0]) if len(players) == 1 else ():
        narration = in_the_second_person(re.sub(rf"({naming([name])}), and s?he [^.!]+", r"\1", narration), name)
    return narration


def about_a_player(sentence: str, players: Sequence[str], before: Sequence[str], *, as_you: bool) -> str:
    """The sentence with `ANYONE` for each player and its speeches left out, or nothing if it cannot mean a player."""
    if not players:
        return ""
    named = naming(players)
    text = re.sub(naming([*players, ANYONE]), lambda name: _PLAYER if name[0] in players else "Kim", sentence)
    if re.match(named, next((each for each in reversed(before) if not _OPENING_PRONOUN.match(each)), "")):
        text = _OPENING_PRONOUN.sub(lambda found: _PLAYER + "'s" * (found[0] in ("His", "Her")), text)
    text = re.sub(rf"{_PLAYER}(?:(?:,|,? and) {_PLAYER})+", _PLAYER, text)
    text = unquoted(text).replace(SPEECH, '"…"')
    # In another language, "you" may be no more than the ending of a verb.
    may_say_you = re.search(r"\byou(?:rs?|rself)?\b", text, re.IGNORECASE) or not is_english(sentence)
    return text.replace(_PLAYER, ANYONE) if _PLAYER in text or (as_you and may_say_you) else ""


def in_the_first_person(sentence: str) -> str:
    """A sentence that opens by calling its own speaker "you", put right. Any other is left as it is."""
    if not re.match(r"Your?\b", sentence) or re.search(r"\b(?:I|[Mm]y|me)\b", sentence):
        return sentence
    for second, first in _OF_ONESELF:
        sentence = re.sub(second, first, sentence, flags=re.IGNORECASE)
    return sentence[0].upper() + sentence[1:]
