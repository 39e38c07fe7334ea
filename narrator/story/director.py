"""The director: for each passage, plain code picks what happens beside the rules' result."""

from narrator.story import consequences, deeds, meetings
from narrator.story.adversity import Adversity
from narrator.story.finale import Finale
from narrator.story.progress import Progress
from narrator.story.situation import REMARKS, Situation
from narrator.story.stage import Note
from narrator.story.travel import Travel


class Director:
    """Of one moment, which it writes into the script."""

    def __init__(self, now: Situation) -> None:
        self._now, self._script, self._moment = now, now.script, now.moment
        self._adventure, self._line = now.script.ground.adventure, now.script.ground.line
        self._pick, self._change = now.script.pick, now.script.change
        self._adversity, self._progress = Adversity(now), Progress(now)
        self._travel, self._finale = Travel(now), Finale(now)

    def direct(self) -> None:
        match self._moment.turn:
            case "opening":
                self._open()
            case "scene":
                self._change(*consequences.the_rules_scene(self._script.ground))
                self._script.pick_any("locals", "traces")
            case "onward":
                _ = self._travel.move_on() or self._adversity.stir()
            case "lull":
                self._adversity.stir()
            case "twist":
                self._adversity.twist()
            case "climax":
                self._finale.climax()
            case "reckoning":
                self._finale.reckoning()
            case "ending":
                self._finale.reckoning()
                self._finale.fates()
            case None:
                self._follow()
        self._change(*consequences.seen_to(self._script.stage))

    def _open(self) -> None:
        self._change(*consequences.the_rules_scene(self._script.ground))
        if not self._adventure.open_road:
            self._pick("ties")
        elif not self._pick("hooks"):
            for kind in ("openings", "omens", "neighbours", "companions", "followers"):
                self._pick(kind)
            _ = self._pick("residents") or self._adversity.begin()

    def _follow(self) -> None:
        moment, script = self._moment, self._script
        if vow := deeds.promise_in(self._line):
            self._change(Note.of("promise", vow, standing="here"))
        if moment.is_a_sidekicks and self._adventure.open_road and moment.outcome:
            self._assist()
        elif moment.outcome == "failure":
            self._fail()
        elif moment.outcome == "success" or moment.is_talk:
            self._go_along()
        if not script.beats and not moment.is_crowded and self._now.threat_is_ignored:
            self._adversity.advance("portents")
        if self._now.rules_have_moved_on and not moment.is_crowded:
            self._change(*consequences.the_rules_scene(script.ground))
        if moment.outcome in REMARKS and self._now.has_room_for_a_remark:
            self._pick(REMARKS[moment.outcome])

    def _assist(self) -> None:
        """The scene is the people's to move and to settle. An AI player's deed only makes that easier, or dearer."""
        if self._moment.outcome == "failure":
            self._adversity.cost()
        elif not (self._moment.is_crowded or self._now.follows("assists")):
            self._pick("assists")

    def _fail(self) -> None:
        self._travel.get_there_anyway()
        self._change(*meetings.brought_on(self._script.ground, self._line))
        _ = self._pick("refusals") or self._now.is_the_finale or self._pick("reprisals")
        self._adversity.cost()
        if self._now.has_failed_again and not (self._now.is_the_finale or self._moment.is_crowded):
            self._travel.get_unstuck()

    def _go_along(self) -> None:
        """With a line that has worked, or needed no roll."""
        script, succeeded = self._script, self._moment.outcome == "success"
        place, is_a_bargain = consequences.destination(script.ground), script.ground["paid"] is not None
        done = [*consequences.changed_hands(script.ground, takes=succeeded)]
        done += consequences.slain(script.ground) if succeeded else ()
        done += meetings.left_behind(script.ground)
        if not place and (succeeded or self._now.is_face_to_face or script.ground.judged("meeting")):
            self._change(*meetings.brought_on(script.ground, self._line))
        if not place:
            self._change(*meetings.called_on(script.ground))
        if self._now.is_the_finale:
            _ = succeeded and self._finale.press_home(place)
        else:
            self._answer(place, is_a_bargain=is_a_bargain)
        if succeeded and not script.count("exposures"):
            self._pick("exposures")
        if any(beat.speech for beat in script.beats) and not (self._moment.is_crowded or self._now.is_the_finale):
            self._pick("sleeves")
        self._change(*done)

    def _answer(self, place: str, *, is_a_bargain: bool) -> None:
        """The first of these that fits the line is what comes of it."""
        progress, succeeded = self._progress, self._moment.outcome == "success"
        if succeeded and (progress.unearth(place) or progress.reach_the_goal(place)):
            return
        if (is_a_bargain and progress.strike_a_bargain()) or progress.hear_the_truth():
            return
        if place:
            self._travel.arrive(place)
        elif succeeded:
            _ = self._travel.get_away() or progress.find_out_and_clear_the_way() or progress.gain()
        elif progress.converse():
            return
        elif self._now.has_been_quiet and not self._line.rstrip("\"”'").endswith("?"):
            self._adversity.stir()
        else:
            self._pick("retorts")
