"""Slots for the kind of goal that the players wrote, and for what hangs on it."""

from narrator.story import beings, deeds, goals, heroes, knowledge, stakes
from narrator.story.echoes import in_common, turned
from narrator.story.phrases import definite, head_of, is_in, mentions, names, without_its_owner
from narrator.story.slots.ground import Found, Ground, slot
from narrator.story.stage import HOLD_ON


@slot
def secured(at: Ground) -> Found:
    """The goal, once a line has reached it early, or the prize has come to hand in some other way."""
    prize = without_its_owner(goals.prize_of(goal.name)) if (goal := at.stage.goal) and not goal.is_gone else ""
    is_in_hand = any(is_in(head_of(note.name), prize) for note in at.stage.all("thing") if note.is_an_extra)
    return goal if is_in_hand or at.is_open(HOLD_ON) else None


@slot
def spoils(at: Ground) -> Found:
    """What has then been won, if it is a prize."""
    return goals.prize_of(_reached(at))


@slot
def title(at: Ground) -> Found:
    """Or a contest."""
    return goals.contest_in(_reached(at))


@slot
def repaired(at: Ground) -> Found:
    """Or a piece of work."""
    return definite(goals.mended_in(_reached(at)) or goals.made_in(_reached(at)))


@slot
def arrived(at: Ground) -> Found:
    """The goal, if it is a journey, and this is its end."""
    return goal if goals.is_a_journey(goal := _still_to_do(at)) and at.stage.is_at_the_lair else None


@slot
def task(at: Ground) -> Found:
    """What is left to do."""
    return HOLD_ON if at["secured"] else at["goal"]


@slot
def unmet_goal(at: Ground) -> Found:
    """The players' own, until it is reached. A game may go on afterwards."""
    return _still_to_do(at)


@slot
def unspoken(at: Ground) -> Found:
    """The goal, for the first person who is met to put into words."""
    return goal if (goal := _still_to_do(at)) and "“" not in at.told and len(at.stage.visited) < 2 else None


@slot
def contest(at: Ground) -> Found:
    return goals.contest_in(_still_to_do(at))


@slot
def loot(at: Ground) -> Found:
    """The prize, if it is a thing."""
    return at["prize"] if _still_to_do(at) and not at["prisoner"] else None


@slot
def captor(at: Ground) -> Found:
    """The enemy, if the prize has to be got away from them, and not merely found."""
    return at["distant"] if at["prize"] and not at["quarry"] and _still_to_do(at) else None


@slot
def charge(at: Ground) -> Found:
    """Whoever is being escorted."""
    escorted = goals.escorted_in(_still_to_do(at))
    return at.speaker(lambda note: note.is_here and names(escorted, note.name) and not beings.are_many(note.name))


@slot
def scandal(at: Ground) -> Found:
    """The enemy's secret, if the heroes have learned it, and the line lets somebody else know."""
    if (enemy := at["schemer"]) is None or not deeds.makes_known(at.line):
        return None
    cast = [enemy.name, *(note.name for note in at.stage.all("person", "goal"))]
    theirs = (each for each in map(turned, knowledge.secrets_in(at.setting)) if mentions(each, enemy.name))
    return at.any(each for each in theirs if at.stage.has_learned(each) and in_common(each, at.line, cast))


@slot
def wreck(at: Ground) -> Found:
    """What has to be mended."""
    return definite(goals.mended_in(_still_to_do(at)))


@slot
def handiwork(at: Ground) -> Found:
    """What has to be made."""
    return definite(goals.made_in(_still_to_do(at)))


@slot
def nemesis(at: Ground) -> Found:
    """The enemy, if to be rid of them is the goal itself."""
    found, goal = at["schemer"] or at["creature"], _still_to_do(at)
    return found if found and names(goals.overcome_in(goal), without_its_owner(found.name)) else None


@slot
def besieger(at: Ground) -> Found:
    """The enemy, if they are on their way, and have to be kept off."""
    return at["distant"] if goals.is_a_defence(_still_to_do(at)) else None


@slot
def hunted(at: Ground) -> Found:
    """The enemy, if they are known, and have yet to be run to earth."""
    found = None if at["whodunit"] else at["awaited"] or at["creature"]
    is_at_large = found and not any(names(found.name, note.name) for note in at.stage.present)
    return found if found and is_at_large and names(goals.hunted_in(_still_to_do(at)), found.name) else None


@slot
def flight(at: Ground) -> Found:
    return at["goal"] if goals.is_a_flight(_still_to_do(at)) else None


@slot
def secrecy(at: Ground) -> Found:
    """There is something only if the heroes must not be seen."""
    return at["goal"] if at.adventure.unnoticed else None


@slot
def fear(at: Ground) -> Found:
    return heroes.fear_in(at.described)


@slot
def means(at: Ground) -> Found:
    """Something of this world that would help, and that the heroes lack."""
    had = " ".join(note.name for note in at.stage.all("thing"))
    return at.unused([each for each in at.own("finds") if not names(had, each)]) if _still_to_do(at) else None


@slot
def coveted(at: Ground) -> Found:
    """The same, while someone is holding out with it."""
    held = (each for each in at.own("finds") if is_in(each, at.in_the_way) and not at.stage.find("thing", each))
    return at.any(each for each in held if f"keep {definite(each)}" not in at.line.lower())


@slot
def deadline(at: Ground) -> Found:
    """It is told once, and not after whoever was expected has come."""
    found = stakes.deadline_in(at.premise)
    has_come = any(names(found, note.name) for note in at.stage.present if note.memo.stance == "foe")
    told = _as_it_is_told(at, found)
    return None if has_come or f"before {told}" in at.told else told


@slot
def purpose(at: Ground) -> Found:
    return _as_it_is_told(at, stakes.purpose_in(at.premise))


@slot
def penalty(at: Ground) -> Found:
    return _as_it_is_told(at, stakes.penalty_in(at.premise))


def _still_to_do(at: Ground) -> str:
    goal = at.stage.goal
    return goal.name if goal and at["own_goal"] and not (goal.is_gone or at["secured"]) else ""


def _reached(at: Ground) -> str:
    return goal.name if (goal := at["secured"]) else ""


def _as_it_is_told(at: Ground, words: str) -> str:
    return turned(words, to_the_third=len(at.players) > 1) if at["own_goal"] else ""
