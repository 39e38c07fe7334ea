"""The set piece that a premise builds up to: a wedding, a trial, a race."""

import re
from dataclasses import dataclass

from narrator.story import goals, phrases

OCCASIONS = (
    "wedding funeral coronation christening ceremony ritual banquet feast supper ball gala prom masquerade parade "
    "procession festival fete carnival auction trial hearing inquest execution hanging debate summit concert recital "
    f"premiere performance audition pageant broadcast exhibition launch duel exam event {goals.CONTESTS}"
)
_HEAD = rf"(?:{OCCASIONS.replace(' ', '|')}|(?:cook|bake) off|(?<=[a-z] )(?:play|walk|dance|party|fair|game))"
_NO_MODIFIER = r"(?!(?:to|and|of|in|at|for|on|before|last|same|whole|long|hunting|search|war|raiding|human)\b)"
_NAMED = re.compile(
    r"\b(?P<lead>wins?|enter(?:s|ed)?|stop|crash|attend|reach|throwing|holding|hosting|at|in|to|during"
    r"|(?P<deadline>before|until|by|in time for)) "
    rf"(?P<name>(?:the|an?|my|our|his|her|their|[\w]+['’]s)(?: {_NO_MODIFIER}[\w'’-]+){{0,4}}? {_HEAD}|prom)"
    r"(?=$|[.,;!?]| (?:and|at|in|on|for|to|so|but|because|where|with|is|begins|starts|next|this|to(?:night|morrow))\b)",
    re.IGNORECASE,
)
_IS_PAST = re.compile(
    r"\b(?:was|were|been|had|ago|after|since|yesterday|last (?:year|week|night)|lost|stole|took|found|saw|went|met|fell"
    r"|broke|left|got|won|made|came|(?!need|entered|invited|hired|determined|supposed)[a-z]+ed)\b"
)
_IS_TO_COME = re.compile(r" (?:on \w+day|next|this|to(?:night|morrow)|in \w+ (?:hours|days))\b", re.IGNORECASE)
_IS_THE_START = re.compile(r"\b(?:starts?|begins?|opens?)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Occasion:
    name: str
    is_the_scene: bool
    """The goal is settled there, and not only in time for it."""


def occasion_in(premise: str, setting: str, goal: str) -> Occasion | None:
    """The last that the premise looks ahead to, or else one that somebody in the notes is giving."""
    hosted = (found for found in _NAMED.finditer(setting) if found["lead"].endswith("ing"))
    for found in (*reversed([*_NAMED.finditer(premise)]), *hosted):
        clause = re.split(r"[.,;!?]|\b(?:and|but|so)\b", found.string[: found.start()])[-1]
        is_to_come = found["deadline"] or _IS_TO_COME.match(found.string, found.end())
        if is_to_come or not (_IS_PAST.search(clause) or _IS_THE_START.search(clause)):
            name = phrases.definite(phrases.with_an_article(re.sub(r"^\w+day['’]s ", "", found["name"])))
            return Occasion(name, not (found["deadline"] and (goals.is_fetched(goal) or goals.cargo_of(goal))))
    return None
