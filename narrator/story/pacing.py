"""Bringing on a turning point that the story has earned, before the rules would."""

from collections.abc import Collection
from dataclasses import replace

from narrator.core.events import Turn
from narrator.story.director import Director
from narrator.story.situation import Situation


def direct(now: Situation, may_cut_to: Collection[Turn]) -> Turn | None:
    """Direct a moment, and return the turning point to come straight after it, if any.

    It is tried on a copy first. What a deed earns is known only afterwards, and must leave no room for other trouble.
    """
    cut = None
    if may_cut_to and now.moment.outcome == "success" and not (now.moment.is_crowded or now.is_the_finale):
        Director(trial := replace(now, script=now.script.copy())).direct()
        cut = next((turn for turn in _earned(trial) if turn in may_cut_to), None)
    Director(replace(now, moment=replace(now.moment, then=cut or now.moment.then))).direct()
    return cut


def _earned(now: Situation) -> tuple[Turn, ...]:
    """Once the goal is reached, only the twist and the enemy are left. Any other trouble would be padding."""
    ground = now.script.ground
    if ground["nemesis"] and now.reaches_the_goal:
        return "reckoning", "twist"
    if ground["secured"] and not (ground["schemer"] or ground["creature"] or ground["wrongdoer"]):
        return "twist", "reckoning", "climax"
    return ("twist", "climax") if ground["secured"] or ground["solved"] or ground["arrived"] else ()
