"""What a line wins for the heroes: an answer, a friend, a lead or the goal itself. Each says whether it applied."""

from narrator.story import consequences, inquiries, meetings, phrases
from narrator.story.adversity import Adversity
from narrator.story.situation import Situation
from narrator.story.slots import Ground
from narrator.story.stage import HIDDEN_ENEMY, Note

GIVING_WAY = ("leads", "welcomes", "bargains")


class Progress:
    def __init__(self, now: Situation) -> None:
        self._now, self._script, self._moment = now, now.script, now.moment
        self._pick, self._change = now.script.pick, now.script.change
        self._succeeded = now.moment.outcome == "success"

    def unearth(self, place: str) -> bool:
        if not self._ground["unearthed"]:
            return False
        self._change(*consequences.going_to(self._ground.stage, place))
        return self._pick("recoveries")

    def reach_the_goal(self, place: str) -> bool:
        """The line has been told as done, so the story cannot go on as if it had not."""
        if not self._now.reaches_the_goal:
            return False
        if nemesis := self._ground["nemesis"]:
            self._change(*consequences.going_to(self._ground.stage, place))
            self._change(Note.of("person", nemesis.name, standing="here", stance="foe"))
            _ = self._moment.then == "reckoning" or self._pick("rallies")
        else:
            self._break_through(place)
        return True

    def strike_a_bargain(self) -> bool:
        if is_struck := self._pick("bargains"):
            self._confide()
            self.clear_the_way()
        return is_struck

    def hear_the_truth(self) -> bool:
        if is_told := self._pick("truths") or (self._succeeded and self._pick("confessions")):
            self._follow_up()
            self._stand_aside()
        return is_told

    def converse(self) -> bool:
        """With no roll: someone answers a question, or a friend does as they are asked."""
        if self._ground["expert"] and self.find_out():
            self._stand_aside()
        elif self._now.asks_about_the_story:
            self._reply()
        elif self._pick("obligings"):
            self._change(*consequences.recruited(self._ground, self._script.beats[-1].mentions[0]))
        else:
            return False
        return True

    def find_out(self) -> bool:
        """What is learned is the gain, and any place that it names is the lead."""
        is_needed_elsewhere = self._ground["captive"] or self._ground["wanted_back"]
        has_accused = self._succeeded and self._pick("accusations")
        return has_accused or (not is_needed_elsewhere and (self._reply() or self.search()))

    def find_out_and_clear_the_way(self) -> bool:
        if has_learned := self.find_out():
            self.clear_the_way()
        return has_learned

    def search(self) -> bool:
        is_the_twist = self._moment.then == "twist" and self._ground["revelation"]  # That is what is found.
        if not (self._succeeded and inquiries.looks(self._ground.line)) or is_the_twist or self._now.is_a_visit:
            return False
        return self._pick("findings") if self._ground["sought"] else self._script.pick_any("tokens", "findings")

    def gain(self) -> bool:
        """The hero comes a step nearer, and is never left with nothing to do."""
        now, beats, has_room = self._now, self._script.beats, not self._moment.is_crowded
        is_open, addressed = self._ground.adventure.open_road, self._ground["addressed"]
        needs_a_lead = is_open and not (consequences.has_a_lead(self._ground.stage) or now.is_settled_here)
        if self._pick("answers"):
            self._pick("answers")  # One blow may free a friend and win back what was snatched.
        else:
            self._script.pick_any("reverses", "welcomes")
        self._change(*(consequences.recruited(self._ground, addressed.name) if addressed else ()))
        _ = needs_a_lead and has_room and self._pick("leads")
        self._confide()
        self.clear_the_way()
        is_led = consequences.has_a_lead(self._ground.stage) and beats
        if has_room and not is_led and len(beats) < 2:
            is_due = is_open and not (now.is_staying or self._ground.stage.trouble or now.pace == "slow")
            is_due = is_due and not (self._ground["facing"] and beats)  # The enemy has just had their say.
            _ = (is_due and Adversity(now).trouble()) or beats or self._pick("gains")
        return bool(beats)

    def clear_the_way(self) -> None:
        if (trouble := self._ground.stage.trouble) and not self._ground.turns_aside:
            self._change(trouble.changed(standing="gone"), *consequences.shaken_off(self._ground, trouble.name))

    def _break_through(self, place: str) -> None:
        before = self._ground
        self._change(*consequences.going_to(before.stage, place), *meetings.brought_on(before, before.line))
        self._pick("welcomes")
        self.clear_the_way()
        self._change(*consequences.won(before, before["prize"]), *consequences.held_on_to(self._ground.stage))
        self._change(*(() if place else consequences.fled(self._ground)))
        if self._ground.stage.place != before.stage.place:
            self._change(*meetings.brought_along(self._ground))
        _ = self._moment.is_crowded or self._pick("breakthroughs")

    def _reply(self) -> bool:
        if has_replied := self._pick("replies"):
            self._follow_up()
        return has_replied

    def _follow_up(self) -> None:
        self._change(*consequences.pointed_to(self._ground.stage, self._script.beats[-1].text))

    def _stand_aside(self) -> None:
        """Whoever has just told what they know is no longer in the way. Anyone else still is."""
        if any(phrases.mentions(self._ground.in_the_way, name) for name in self._script.beats[-1].mentions[:1]):
            self.clear_the_way()

    def _confide(self) -> None:
        """Once in a story, someone who is won over gives away how the enemy might be beaten."""
        speeches = sum(beat.kind in GIVING_WAY and bool(beat.speech) for beat in self._script.beats)
        has_given_way = speeches == 1 or (speeches and self._ground["weakness"])  # Stock advice can wait.
        is_known = (threat := self._ground.stage.threat) is None or threat.name != HIDDEN_ENEMY
        if has_given_way and is_known and not self._moment.is_crowded and not self._script.count("confidences"):
            self._pick("confidences")

    @property
    def _ground(self) -> Ground:
        return self._script.ground
