"""What goes against the heroes: troubles, the cost of a failure, the threat's moves and the twist."""

from narrator.story import consequences
from narrator.story.situation import Situation
from narrator.story.stage import FULL_CLOCK


class Adversity:
    def __init__(self, now: Situation) -> None:
        self._now, self._script, self._moment = now, now.script, now.moment
        self._adventure, self._pick = now.script.ground.adventure, now.script.pick

    def begin(self) -> bool:
        """With one of the players' people, or else with what their premise suggests."""
        ground = self._script.ground
        first = "troubles" if ground["stock"] else "strangers" if ground["unmet"] else "beginnings"
        return self._script.pick_any(first, *self._now.people_and_perils)

    def trouble(self) -> bool:
        """What the game has in stock comes first, and then whoever the players posted in the way."""
        if self._adventure.respite:
            return False
        if self._script.ground["facing"]:
            return self._pick("standoffs")
        if self._script.ground["stock"] and self._pick("troubles"):
            return True
        return self._script.pick_any("obstacles", *self._now.plotted(self._now.people_and_perils))

    def cost(self) -> None:
        """The hero and the clock pay by turns. At the very end, a defeat is cost enough."""
        count = self._script.count
        if self._now.is_the_finale and self._moment.is_crowded:
            _ = self._pick("costs") or (self._moment.won and self._pick("setbacks"))
        elif not (count("costs") <= count("blunders") + count("strikes") and self._pick("costs")):
            _ = self.advance("blunders") or self._script.pick_any("costs", "setbacks")

    def stir(self) -> bool:
        is_idle = self._adventure.open_road and not self._script.stage.trouble and not self._now.is_staying
        return (is_idle and self.trouble()) or self._pick("stirrings") or self.advance("portents")

    def twist(self) -> None:
        script = self._script
        if self._adventure.twist_is_given:
            self._pick("bearings")
        elif self._moment.deed_follows:
            _ = self._pick("revelations") or self.advance("portents")
        elif self._now.follows("rallies"):
            self._pick("revelations")
        elif script.ground["secured"] and not script.count("breakthroughs"):
            self._pick("revelations")
            _ = script.stage.trouble or self._pick("breakthroughs")
        elif not script.pick_any("revelations", "afterthoughts"):
            script.pick_any(*self._now.twists)
        elif self._adventure.open_road:
            script.change(*consequences.pointed_to(script.stage, script.beats[-1].text))

    def advance(self, usually: str) -> bool:
        """The threat's clock, by a beat from this list until it is full."""
        stage = self._script.stage
        is_full = stage.threat is not None and (stage.threat.memo.clock or 0) + 1 >= FULL_CLOCK
        return not stage.is_won and self._pick("strikes" if is_full else usually)
