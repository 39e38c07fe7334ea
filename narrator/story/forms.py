"""What the players wrote of their world, cut to fit a game's own set-up forms."""

import re

from narrator.core.fields import AskedFor
from narrator.story import goals, heroes

FLAVOUR_WORDS = 10
"""A premise as short as "Japan, in autumn" gives nobody anything to do."""


def answers(wanted: AskedFor, premise: str, hero: str) -> list[str]:
    """For the fields of one form that ask for this, in their order."""
    if not heroes.calling_of(hero) and (own := re.search(r"\b(?:[Ii]['’]?m|I am|[Yy]ou['’]re) an? [^.]+", premise)):
        hero = ", ".join(filter(None, (heroes.gist_of(own[0]).partition(" and ")[0], hero)))
    match wanted:
        case "premise":
            return [premise]
        case "errand":
            return [premise] if goals.stated_in(premise) or len(premise.split()) > FLAVOUR_WORDS else []
        case "character":
            return heroes.traits_of(hero)
        case "tags":
            calling = heroes.calling_of(hero)
            words = [word for word in calling.split()[::-1] if word not in ("Very", "Rather", "Quite")]
            return [*words, *(each for each in heroes.traits_of(hero) if each != calling)]
