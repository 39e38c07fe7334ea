"""What the players wrote of their world, cut to fit a game's own set-up forms."""

from narrator.core.fields import AskedFor
from narrator.story import goals, heroes


def answers(wanted: AskedFor, premise: str, hero: str) -> list[str]:
    """For the fields of one form that ask for this, in their order."""
    match wanted:
        case "premise":
            return [premise]
        case "errand":
            prize = goals.prize_of(goals.stated_in(premise))
            return [premise, prize] if prize else []
        case "character":
            return heroes.traits_of(hero)
        case "tags":
            calling = heroes.calling_of(hero)
            return [*calling.split()[::-1], *(each for each in heroes.traits_of(hero) if each != calling)]
