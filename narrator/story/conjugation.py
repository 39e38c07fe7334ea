"""A deed in the third person, where its English wording leaves no doubt which words are its verbs."""

import re

from narrator.story.clauses import DOING

_JOINT = re.compile(r"(,? (?:and then|and|then|but) |, )")
_A_VERB = re.compile(rf"((?:\w+ly )?)({DOING})(?= \S|$)")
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
        if (verb := (_A_VERB if at else _A_FIRST_VERB).match(pieces[at])) and not is_someone_elses:
            pieces[at] = verb[1] + _with_its_ending(verb[2]) + pieces[at][verb.end() :]
        elif not (at and _NO_VERB.match(pieces[at])):
            return ""
    return "".join(pieces)


def _with_its_ending(verb: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s")
