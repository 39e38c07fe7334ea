"""How the story stands, as the director asks it before choosing a list."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from narrator.core.world import Pace
from narrator.story import attainment, consequences, deeds, echoes, goals, inquiries, knowledge, phrases
from narrator.story.moments import Moment, Past
from narrator.story.script import Script
from narrator.story.stage import Stage
from narrator.story.steps import steps_in

PATIENCE: dict[Pace, int] = {"slow": 7, "usual": 4, "fast": 3}
"""The passages for which the threat can be ignored."""
QUIET: dict[Pace, int] = {"slow": 4, "usual": 2, "fast": 1}
"""The passages in a row in which nothing need happen."""
REMARKS = {"success": "cheers", "failure": "comforts"}
CONFRONTATIONS, REVERSALS = 0.75, 0.5
"""How often each is tried for the twist."""
TROUBLES = ("beginnings", "strangers", "troubles", "hitches", "crises")
COSTS = ("costs", "blunders", "setbacks", "strikes")


@dataclass(frozen=True, kw_only=True)
class Situation:
    """It follows the script as beats are added."""

    script: Script
    moment: Moment
    past: Sequence[Past]
    pace: Pace

    @property
    def people_and_perils(self) -> tuple[str, ...]:
        """The lists of troubles to try. The players' people come first. Then the two take turns, until it is late."""
        if self.script.ground["unmet"]:
            return "strangers", "troubles"
        if self.is_late or self.has_someone_to_deal_with:
            return ("troubles",)
        is_a_perils_turn = self._last_trouble in ("strangers", "hitches")
        return ("troubles", "strangers") if is_a_perils_turn else ("strangers", "troubles")

    def plotted(self, usual: Sequence[str]) -> tuple[str, ...]:
        """Every other trouble comes of the kind of goal."""
        if self._last_trouble in ("hitches", "crises") or (self.has_someone_to_deal_with and not self.is_late):
            return (*usual,)
        return "crises" if self.is_late else "hitches", *usual

    def follows(self, kind: str) -> bool:
        """Was the story's last beat from this list?"""
        return any(beat.kind == kind for beat in self.script.earlier[-1:])

    @property
    def twists(self) -> tuple[str, ...]:
        """The lists to try. Most often it is the enemy in person, and otherwise comes of the goal or the cast."""
        ground = self.script.ground
        if ground["whodunit"] or ground["cornered"]:
            return "reversals", "twists"
        is_face_to_face = ground.adventure.open_road and ground.random.random() < CONFRONTATIONS
        comes_of_the_goal = ground.random.random() < REVERSALS
        return *["confrontations"] * is_face_to_face, *["reversals"] * comes_of_the_goal, "twists"

    @property
    def is_the_finale(self) -> bool:
        is_open = self._stage.goal is not None and not self._stage.goal.is_gone
        return not is_open or any(each.turn == "climax" for each in self.past)

    @property
    def reaches_the_goal(self) -> bool:
        """If the line works, and before the story is over."""
        if not (goal := self._goal_ahead):
            return False
        at = self.script.ground
        return bool(at.judged("goal")) or attainment.attains(at.line, goal, at.premise) or self._finds_the_prize

    @property
    def goal_in_doubt(self) -> str:
        """The goal, if this deed may have reached it in words that no pattern knows."""
        is_a_bid = self.moment.outcome == "success" and not (self.moment.is_a_sidekicks or self.is_the_finale)
        is_to_learn = goals.is_a_riddle(self._goal_ahead) or inquiries.asks(self._line) or inquiries.looks(self._line)
        return self._goal_ahead if is_a_bid and self._line and not (is_to_learn or self.reaches_the_goal) else ""

    @property
    def asks_about_the_story(self) -> bool:
        """Of someone who has no reason to keep quiet, and so needs no roll to answer."""
        asked, plot = self._stage.asked_in(self._line), self._stage.all("goal", "threat", "clue")
        if asked is None or asked.memo.stance in ("wary", "foe"):
            return False
        about = " ".join([self.script.ground.premise, self.script.ground.setting, *(note.name for note in plot)])
        return bool(echoes.in_common(self._line, about, [asked.name]) or knowledge.pries(self._line))

    @property
    def is_face_to_face(self) -> bool:
        """The line does something before it asks, and so is not only wondering aloud."""
        return len(steps_in(self._line)) > 1 and inquiries.asks(self._line)

    @property
    def is_a_visit(self) -> bool:
        """People are where the notes put them, and in the state that they say."""
        return any(phrases.mentions(deeds.looked_for(self._line), note.name) for note in self.script.ground.speakers)

    @property
    def rules_have_moved_on(self) -> bool:
        known = self._stage.find("place", self.script.ground.adventure.place)
        return bool(self.script.ground.adventure.place) and not (known and known.key in self._stage.seen)

    @property
    def is_settled_here(self) -> bool:
        """No trail leads on from the lair, a job of work, a set piece, a goal that is reached, or a wish to stay."""
        lair, ground = self._stage.lair, self.script.ground
        is_under_way = lair and self.is_late and any(phrases.names(each, lair.name) for each in ground.own("occasion"))
        is_at_work = self._stage.has_entered(lair) if lair else ground["wreck"] or ground["handiwork"]
        return bool(is_at_work or is_under_way or ground["secured"] or self.is_staying)

    @property
    def is_late(self) -> bool:
        """For a stranger, with troubles of their own, to be anything but an interruption."""
        return self._stage.is_at_the_lair or any(each.turn == "twist" for each in self.past)

    @property
    def has_someone_to_deal_with(self) -> bool:
        return any(self.script.ground.could_notice(note) and not note.is_friendly for note in self._stage.present)

    @property
    def is_staying(self) -> bool:
        return self._stage.place is not None and self._stage.place.memo.standing == "staying"

    @property
    def has_failed_again(self) -> bool:
        """With no way on having been given after the last time."""
        kinds = {beat.kind for each in self.past[-1:] for beat in each.beats}
        return not kinds.isdisjoint(COSTS) and "stragglings" not in kinds

    @property
    def has_no_way_on(self) -> bool:
        is_free = self.script.ground.adventure.open_road and not (self.is_settled_here or self._stage.captives)
        is_free = is_free and not self.script.ground["facing"]
        is_untried = (way := self.script.ground["elsewhere"]) and not phrases.names(self._line, way.name)
        return bool(is_free and is_untried and not consequences.has_a_lead(self._stage))

    @property
    def has_room_for_a_remark(self) -> bool:
        """Nobody else has spoken, no fresh trouble has come, and the last passage had none."""
        is_busy = any(beat.speech or beat.kind in (*TROUBLES, "obstacles") for beat in self.script.beats)
        is_too_soon = any(beat.kind in REMARKS.values() for each in self.past[-1:] for beat in each.beats)
        return bool(self._line) and not (is_busy or is_too_soon or self.moment.is_crowded or self.moment.is_a_sidekicks)

    @property
    def has_been_quiet(self) -> bool:
        return len([*takewhile(lambda each: not each.beats, reversed(self.past))]) >= QUIET[self.pace]

    @property
    def threat_is_ignored(self) -> bool:
        if (
            (threat := self._stage.threat) is None
            or self.is_staying
            or self.is_the_finale
            or self.moment.is_a_sidekicks
        ):
            return False
        lately = [*self.past, Past(self._line, ())][-PATIENCE[self.pace] - 1 :]
        texts = (text for each in lately for text in (each.line, *(beat.text for beat in each.beats)))
        return len(lately) > PATIENCE[self.pace] and not any(phrases.names(text, threat.name) for text in texts)

    @property
    def _goal_ahead(self) -> str:
        ground = self.script.ground
        return (
            goal.name if ground.adventure.open_road and not ground["secured"] and (goal := ground["own_goal"]) else ""
        )

    @property
    def _finds_the_prize(self) -> bool:
        """By a search of the very place where it is kept. A model would find it there, whatever it was told."""
        loot, lair = self.script.ground["loot"], self._stage.lair
        sought = inquiries.sought_in(self._line)
        return bool(loot and lair and self._stage.has_entered(lair) and phrases.names(sought, loot.name))

    @property
    def _last_trouble(self) -> str:
        return next((beat.kind for beat in reversed(self.script.earlier) if beat.kind in TROUBLES), "")

    @property
    def _stage(self) -> Stage:
        return self.script.stage

    @property
    def _line(self) -> str:
        return self.script.ground.line
