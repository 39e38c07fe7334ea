"""Deciding who may read an added text, which may restate the rules that a page keeps for one role."""

from collections.abc import Sequence

import numpy as np

from narrator.library.pages import RulesPage, Section
from narrator.retrieval.embedder import Embed, Vectors
from narrator.retrieval.passages import windows

Roles = tuple[str, ...]

PUBLIC: Roles = ()
NOBODY: Roles = ("(nobody)",)

# Cosine similarities. Below RELATED two texts are about different things; above RESTATES one says what the other does.
RELATED = 0.3
RESTATES = 0.55
NEAR_TIE = 0.04
# Two roles' rules share their subject, so one sentence belongs to a role only if it is much nearer to that role's.
CLEAR_LEAD = 0.2


def restrict(parts: Sequence[Section], page: RulesPage, embed: Embed) -> list[Section]:
    """Give each part of one text the readers of the page's sections that it resembles, erring towards secrecy."""
    texts: dict[Roles, list[str]] = {PUBLIC: [page.pitch, page.brief]}
    for section in page.sections:
        texts.setdefault(section.roles, []).extend(_readings(section))
    told = {roles: embed(each) for roles, each in texts.items()}
    roles = {role for audience in texts for role in audience}
    resembled = [_resembles(embed(_own_readings(part, roles)), told) for part in parts]
    # In a text that holds secrets, a part that resembles nothing may be one that the page words differently.
    unknown = NOBODY if any(audiences - {PUBLIC} for audiences in resembled) else PUBLIC
    return [
        part.model_copy(update={"roles": part.roles or _in_all(audiences or {unknown})})
        for part, audiences in zip(parts, resembled, strict=True)
    ]


def _resembles(readings: Vectors, told: dict[Roles, Vectors]) -> set[Roles]:
    """The audiences nearest to a part as a whole, and any whose secret one of its sentences restates."""
    nearness = {roles: (readings @ vectors.T).max(axis=1) for roles, vectors in told.items()}
    enough = max(RELATED, *(scores.mean() - NEAR_TIE for scores in nearness.values()))
    audiences = {roles for roles, scores in nearness.items() if scores.mean() >= enough}
    public = nearness.pop(PUBLIC)
    for roles, scores in nearness.items():
        rivals = [other + CLEAR_LEAD for other in nearness.values() if other is not scores]
        if (scores >= np.max([public, *rivals], axis=0).clip(min=RESTATES)).any():
            audiences.add(roles)
    return audiences


def _in_all(audiences: set[Roles]) -> Roles:
    secret = [set(roles) for roles in audiences - {PUBLIC}]
    return (tuple(sorted(set.intersection(*secret))) or NOBODY) if secret else PUBLIC


def _own_readings(part: Section, roles: set[str]) -> list[str]:
    """A heading counts only if it names a role. Otherwise "Our rules" would resemble "The spy's rules"."""
    names_a_role = any(role in part.heading.lower() for role in roles)
    return _readings(part) if names_a_role else [part.text, *windows(part.text)]


def _readings(section: Section) -> list[str]:
    return [f"{section.heading}. {section.text}", *windows(section.text)]
