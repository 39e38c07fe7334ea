"""Deciding who may read an added text, which may restate the rules that a page keeps for one role."""

from dataclasses import dataclass

from narrator.library.pages import RulesPage, Section
from narrator.retrieval.embedder import Embed, Vectors
from narrator.retrieval.passages import windows

NOBODY = ("(nobody)",)

# Cosine similarities. Below RELATED two texts are about different things; above RESTATES one says what the other does.
RELATED = 0.3
RESTATES = 0.55
MARGIN = 0.05

Roles = tuple[str, ...]


@dataclass(frozen=True)
class Secrecy:
    """What each audience of a page is told, as vectors. The public's audience is the empty one."""

    embed: Embed
    told: dict[Roles, Vectors]

    @classmethod
    def of(cls, page: RulesPage, embed: Embed) -> "Secrecy":
        texts: dict[Roles, list[str]] = {(): [page.pitch, page.brief]}
        for section in page.sections:
            texts.setdefault(section.roles, []).extend(_readings(section))
        return cls(embed, {roles: embed(each) for roles, each in texts.items()})

    def readers(self, part: Section) -> Roles:
        """The roles of the nearest section, less any from whom one of the part's sentences must be kept.

        A secret section wins a near tie with a public one. A part that holds two roles' secrets goes to neither.
        """
        readings = self.embed(_readings(part))
        nearness = {roles: (readings @ vectors.T).max(axis=1) for roles, vectors in self.told.items()}
        public = nearness.pop(())
        nearest = max(nearness, key=lambda roles: nearness[roles].mean())
        claims = [part.roles] if part.roles else []
        if nearness[nearest].mean() >= max(RELATED, public.mean() - MARGIN):
            claims.append(nearest)
        for roles, own in nearness.items():
            rivals = [other for other in nearness.values() if other is not own]
            for place, score in enumerate(own):
                if score >= max(RESTATES, public[place], *(other[place] + MARGIN for other in rivals)):
                    claims.append(roles)
        if not claims:
            return ()
        return tuple(role for role in claims[0] if all(role in claim for claim in claims)) or NOBODY


def _readings(section: Section) -> list[str]:
    return [f"{section.heading}. {section.text}", *windows(section.text)]
