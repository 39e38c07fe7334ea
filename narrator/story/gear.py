"""The things in a text that could plainly be carried."""

import re

from narrator.story.phrases import with_an_article
from narrator.story.vocabulary import any_of

_DESCRIBING = r"(?!(?:and|or|of|to|in|on|at|with|for|from|the|an?|you|is|are)\b)[\w'’-]+"
_GEAR = re.compile(
    rf"\b(?P<whose>(?i:the|an?|my|our|your|his|her|their|this|these|some))"
    rf" (?:{_DESCRIBING},? ){{0,3}}{any_of('gear')}s?"
    r"(?= *(?:[,.;:!?\"”]|$)| (?:and|or|of|to|in|into|on|onto|at|with|for|from|by|as|that|which|under|over|round|around"
    r"|through|up|down|out|off|before|across|against|towards?|so|while|back|too|\w+(?:ly|ed|ing|s))\b)"
)


def gear_in(text: str, *owners: str) -> list[str]:
    """By a name that would do on the sheet. With `owners`, only what follows one of those words."""
    found = (each for each in _GEAR.finditer(text) if not owners or each["whose"].lower() in owners)
    return [with_an_article(re.sub(r"^th(?:is|ese) ", "the ", each[0], flags=re.IGNORECASE)) for each in found]
