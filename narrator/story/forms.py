"""What the players wrote of their world, cut to fit a game's own set-up forms."""

import re

from narrator.core.fields import AskedFor
from narrator.story import goals, heroes
from narrator.story.phrases import is_in

FLAVOUR_WORDS = 10
"""A premise as short as "Japan, in autumn" gives nobody anything to do."""
FEWEST_TRAITS = 3
PLAIN_TRAITS = ("Determined", "Resourceful", "Quick-witted")
"""For a hero who is described in few words. A game's own examples might make them a coward."""


def answers(wanted: AskedFor, premise: str, hero: str) -> list[str]:
    """For the fields of one form that ask for this, in their order."""
    own = re.search(r"\b(?:[Ii]['’]?m|I am|[Yy]ou['’]re) (?:an?|the) [^.]+", premise)
    said, traits = heroes.calling_of(own[0]) if own else "", heroes.traits_of(hero)
    calling = heroes.calling_of(hero) or ("" if is_in(said, " ".join(traits)) else said)
    traits = [*dict.fromkeys(filter(None, [calling, *traits]))]
    match wanted:
        case "premise":
            return [premise]
        case "errand":
            return [premise] if goals.stated_in(premise) or len(premise.split()) > FLAVOUR_WORDS else []
        case "character":
            filled = [*traits, *PLAIN_TRAITS[: max(0, FEWEST_TRAITS - len(traits))]] if traits or hero else []
            return sorted(filled, key=heroes.is_a_flaw)
        case "tags":
            words = [word for word in calling.split()[::-1] if word not in ("Very", "Rather", "Quite", "Little")]
            return [*words, *(each for each in traits if each != calling)]
