"""A deed in another person, where its English wording leaves no doubt which words are its verbs."""

import re

from narrator.core import dictionary
from narrator.story import clauses
from narrator.story.phrases import any_word_of

_JOINT = re.compile(r"(,? (?:and then|and|then|but) |, )")
_A_FIRST_VERB = re.compile(
    r"((?:\w+ly )?)(?!(?:just|then|also|still|both|all|each|first|now|never|again|almost|half|gotta|wanna|gonna|kinda"
    r"|sweet|fast|double|sort|kind|must|might|may|shall|dare|am|was|have|had|can|could|will|would|should|do|did"
    r"|\w+[^e]ed|\w+ly)\b)([a-z][a-z-]+)(?= \S|$)"
)
"""What follows "I" is a verb, though it may be one that is not listed."""
_NO_VERB = re.compile(r"(?:the|an?|their|his|her|its|so|as|while|before|with|to|\w+ing|[A-Z]\w*)\b")
_AN_INFINITIVE = re.compile(r"\bto (?!the\b|an?\b|their\b|his\b|her\b|him\b|them\b)[a-z]|\bthey\b")


def in_the_third_person(deed: str) -> str:
    """Of "drop their bag and run", "drops their bag and runs". Nothing, if in doubt."""
    pieces = _JOINT.split(deed)
    for at in range(0, len(pieces), 2):
        is_someone_elses = at and _AN_INFINITIVE.search(pieces[at - 2]) and not pieces[at - 1].startswith(",")
        verb = _A_FIRST_VERB.match(pieces[at])
        if verb and not is_someone_elses and (not at or clauses.is_a_command(pieces[at][verb.start(2) :])):
            pieces[at] = verb[1] + _with_its_ending(verb[2]) + pieces[at][verb.end() :]
        elif not (at and _NO_VERB.match(pieces[at])):
            return ""
    return "".join(pieces)


def _with_its_ending(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")


def as_if_by_them(line: str, hero: str) -> str:
    """Of "Brick kicks the door and runs", "I kick the door and run". Any other line is left as it is."""
    told = re.match(rf"(?:{any_word_of(hero)} )+(?=(?:\w+ly )?([a-z]+s)\b)", line)
    if not (told and clauses.is_a_verb(dictionary.senses(told[1]).get("verb", ""))):
        return line
    first, *later = _JOINT.split(line[told.end() :])
    return "".join(
        [
            "I ",
            _plain(first),
            *(_plain(each) if clauses.is_a_command(_plain(each).strip(".")) else each for each in later),
        ]
    )


def _plain(step: str) -> str:
    return re.sub(
        r"^(\w+ly )?([a-z]+s)\b", lambda at: (at[1] or "") + dictionary.senses(at[2]).get("verb", at[2]), step
    )
