"""The end of a story: its climax, the reckoning of its goal, and what becomes of its people."""

from narrator.story import consequences, deeds, descriptions, goals, goings, phrases
from narrator.story.lists import lists
from narrator.story.situation import Situation
from narrator.story.slots import Filler
from narrator.story.slots.case import suspects
from narrator.story.stage import HOLD_ON, Stage

MOST_FATES = MOST_ONLOOKERS = 2
RECENT = 3
"""In passages."""


class Finale:
    def __init__(self, now: Situation) -> None:
        self.now, self.script = now, now.script
        self._is_on_the_open_road = self.script.ground.adventure.open_road
        self._pick, self._change = self.script.pick, self.script.change

    @property
    def scene(self) -> str:
        """Where the climax has to move to, if anywhere: the lair, the place where it all began, or the trail's end."""
        ground = self.script.ground
        finale = self._stage.find("place", next(iter(ground.own("finale")), ""))
        if self._is_at_grips or ground["guilty"] or ground["solved"]:
            return ""
        if ground["secured"]:
            return finale.name if finale and finale not in self._stage.visited and finale != self._stage.lair else ""
        if lair := self._stage.lair:
            return "" if self._stage.has_entered(lair) else lair.name
        if finale:
            return "" if finale.is_here or self._is_face_to_face else finale.name
        if ground["prize"] and len(self._stage.visited) < 2:
            return consequences.onward(ground)
        return "" if ground["facing"] or goings.is_on_the_move(ground.last_line) else consequences.trail(self._stage)

    def climax(self) -> None:
        if self._is_on_the_open_road and self.script.ground["unnamed"]:
            self._line_up()
            return
        if not self._is_on_the_open_road:
            self._change(*consequences.the_rules_scene(self.script.ground))
        elif place := self.scene:
            self._go_to(place)
        self._announce_the_occasion()
        if self._is_on_the_open_road or self.script.ground["own_goal"]:
            self._pick("climaxes")
            _ = self._is_at_grips or self.script.ground["secured"] or self._pick("prizes")
        self._change(*consequences.leads_spent(self._stage))
        self._pick("seconds")
        for _ in range(MOST_ONLOOKERS):
            self._pick("onlookers")
        self._pick("stakes")

    def press_home(self, place: str) -> bool:
        """After a deed that has worked at the climax."""
        if self.now.reaches_the_goal and (prize := self.script.ground["prize"]):
            self._change(*consequences.won(self.script.ground, prize))
        self._change(*consequences.pursued_to(self._stage, place))
        return self.script.pick_any("namings", "payoffs") or (
            not self.now.moment.is_crowded and self._pick("waverings")
        )

    def reckoning(self) -> None:
        if self._stage.goal and self._stage.goal.is_gone:
            self._pick("rewards" if self._stage.is_won else "regrets")
        elif self._stage.goal and self.now.moment.won is not None:
            self._settle(won=self.now.moment.won and not self._is_left_undone)
        elif self._stage.goal:
            self._pick("partings")

    def fates(self) -> None:
        for pattern in lists().beats["fates"]:
            if self.script.count("fates") < MOST_FATES:
                self._pick("fates", [pattern])
        self._pick("farewells")

    def _line_up(self) -> None:
        """All that it takes to name the culprit is shown, and the naming is left to the players."""
        gathered = suspects(self.script.ground)
        self._pick("afterthoughts")
        self._change(*consequences.leads_spent(self._stage))
        self._change(*(note.changed(standing="here") for note in gathered))
        self._pick("lineups")
        for _ in gathered:
            self._pick("sleeves")
        self._pick("challenges")

    def _go_to(self, place: str) -> None:
        is_a_return = self._stage.find("place", place) in self._stage.visited
        is_a_set_piece = any(phrases.names(each, place) for each in self.script.ground.own("occasion"))
        along = [
            note
            for note in self._stage.present
            if is_a_set_piece or note.memo.stance == "friend" or self._stage.is_the_enemy(note)
        ]
        self._change(*consequences.going_to(self._stage, place))
        self._pick("homecomings" if is_a_return else "approaches")
        self._change(*(note.changed(standing="here") for note in along if not descriptions.has_to_stay(note.text)))

    def _announce_the_occasion(self) -> None:
        """Once the players have spoken of it, it may be under way."""
        occasion = self.script.ground["occasion"]
        told = [*(beat.text for beat in self.script.beats), *(each.line for each in self.now.past)]
        is_ahead = occasion and not any(phrases.head_of(occasion.name) in each for each in told)
        if is_ahead and (self.script.ground["gathering"] or not self.script.ground["deadline"]):
            self._pick("occasions")

    def _settle(self, *, won: bool) -> None:
        if won:
            self._win()
        else:
            self._lose()
        over = (*self._stage.all("trouble"), *(note for note in self._stage.threads if note.name == HOLD_ON))
        self._change(*(note.changed(standing="gone") for note in over))
        self._change(*(consequences.done_with if won else consequences.forfeited)(self._stage))

    def _win(self) -> None:
        is_reprieved = self.script.just_told == "failure" and self._pick("reprieves")
        self._pick("namings")
        _ = is_reprieved or self.script.ground["unconvinced"] or self._pick("surrenders")
        is_told = self._has_got_at(self.script.ground["prize"] or self.script.ground["cargo"])
        _ = is_told or self.script.ground["secured"] or self._pick("triumphs")
        self._change(*consequences.won(self.script.ground, self.script.ground["prize"]))
        for kind in ("solutions", "explanations", "restitutions", "victories"):
            self._pick(kind)

    def _lose(self) -> None:
        _ = self.script.just_told == "success" and self._pick("overtakings")
        for kind in ("downfalls", "defeats", "aftermaths", "gloats", "hindsights"):
            self._pick(kind)

    @property
    def _stage(self) -> Stage:
        return self.script.stage

    @property
    def _is_at_grips(self) -> bool:
        """A recent deed was done to the prize or its holder, so they are here, whatever was read in the premise."""
        ground = self.script.ground
        lately = [each.line for each in self.now.past[-RECENT:]] if ground["quarry"] else []
        return self._has_got_at(ground["prize"] or ground["unconvinced"], *lately) or ground["holder"] is not None

    @property
    def _is_face_to_face(self) -> bool:
        """With whoever it all comes down to, and with no set piece to go to."""
        ground = self.script.ground
        is_here = ground["facing"] or (ground["unconvinced"] and not ground["unapproached"])
        return bool(is_here) and not ground["occasion"]

    def _has_got_at(self, sought: Filler | None, *earlier: str) -> bool:
        lines = [*earlier, deed.name] if (deed := self.script.ground["deed"]) else earlier
        wanted = phrases.without_its_owner(sought.name) if sought else ""
        return bool(wanted) and any(phrases.mentions(deeds.in_reach(each), wanted) for each in lines)

    @property
    def _is_left_undone(self) -> bool:
        """The rules brought the players' goal to no climax, and none of their lines so much as spoke of it."""
        goal = None if self.now.is_the_finale or self._is_on_the_open_road else self.script.ground["own_goal"]
        return goal is not None and not any(
            phrases.names(each.line, goals.object_of(goal.name)) for each in self.now.past
        )
