"""A secret as whoever it is about would own up to it, where its English wording leaves no doubt how."""

import re

from narrator.core import dictionary
from narrator.story import beings, phrases

_OWN = {"he": "I", "she": "I", "his": "my", "her": "my", "himself": "myself", "herself": "myself", "hers": "mine"}
_IRREGULAR = {"is": "am", "has": "have", "does": "do", "doesn't": "don't", "hasn't": "haven't", "isn't": "am not"}
_PRONOUN = re.compile(rf"\b(?:{'|'.join(_OWN)})\b", re.IGNORECASE)
_BY_SEX = (r"\b(?:he|him|his)\b", r"\b(?:she|her)\b")
_AN_OBJECT = re.compile(
    r"\bhim\b|\bher(?:[.,;]|$| (?:the|an?|to|in|on|at|for|from|with|and|so|that|out|up|away|\w+ed)\b)"
)
_TWO_SUBJECTS = re.compile(r"\b(?:that|which|because|while|who) (?!s?he\b).* (?:and|but) ")
_A_VERB = re.compile(
    r"(\bI (?:\w+ly |only |also |still |never )?|(?:,| and| but) (?:now |then |\w+ly )?)([a-z']+s|\w+n't)\b"
)


def admission(secret: str, name: str, of_the_heroes: str = "") -> str:
    """Of "Pell took it, and hides it in his boot", "I took it, and hide it in my boot". Nothing, if in doubt."""
    called = phrases.any_word_of(name)
    subject = re.match(rf"(?:(?:The|His|Her|Your|\w+['’]s)(?: [a-z]+){{1,2}},? )?(?:{called},? )+(?=[a-z])", secret)
    rest = secret[subject.end() :].replace("’", "'") if subject else ""
    if (
        not _begins_with_a_verb(rest)
        or phrases.mentions(rest, name)
        or _could_mean_another(rest)
        or _TWO_SUBJECTS.search(rest)
    ):
        return ""
    elsewhere = f"{of_the_heroes} {secret[: -len(rest)]}"
    if any(re.search(each, rest) and re.search(each, elsewhere, re.IGNORECASE) for each in _BY_SEX):
        return ""
    said = _PRONOUN.sub(
        lambda found: _OWN.get(found[0].lower(), found[0]), re.sub(r"^(?:secretly|in secret) ", "", rest)
    )
    return _A_VERB.sub(_agreeing, f"I {said}")


def _begins_with_a_verb(words: str) -> bool:
    first = words.partition(" ")[0]
    return first in (*_IRREGULAR, "was", "secretly", "only") or "verb" in dictionary.senses(first)


def _could_mean_another(words: str) -> bool:
    """A pronoun could, once somebody else has come into it. One that is an object does."""
    others = (found for found in re.finditer(r"\w+", words) if found[0].istitle() or beings.is_a_person(found[0]))
    after = next((words[found.end() :] for found in others if not re.match("(?:is|was) the ", words)), "")
    return bool(_PRONOUN.search(after) or _AN_OBJECT.search(words))


def _agreeing(found: re.Match[str]) -> str:
    """After a joint, a word that could be a noun is a verb only if an object follows: "and hides it"."""
    joint, word = found.groups()
    senses = dictionary.senses(word)
    has_an_object = re.match(r" (?:it|them|the|an?|my|[A-Z]\w+|\w+ (?:in|under))\b", found.string[found.end() :])
    is_a_verb = word != "was" and "'" not in word and (joint.startswith("I ") or "noun" not in senses or has_an_object)
    return joint + (_IRREGULAR.get(word) or (senses.get("verb", word) if is_a_verb else word))
