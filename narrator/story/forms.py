"""What the players wrote of their world, cut to fit a game's own set-up forms."""

from string import capwords

from narrator.core.fields import AskedFor
from narrator.story import descriptions, goals, phrases


def answers(wanted: AskedFor, premise: str, hero: str) -> list[str]:
    """For the fields of one form that ask for this, in their order."""
    match wanted:
        case "premise":
            return [premise]
        case "errand":
            prize = goals.prize_of(goals.stated_in(premise))
            return [phrases.sentences_of(premise)[0], prize] if prize else []
        case "character":
            return descriptions.traits_of(hero)
        case "tags":
            calling, *others = descriptions.traits_of(hero) or [""]
            return [*map(capwords, calling.replace(",", "").split()[::-1]), *others]
