"""Changes of scene, and whoever or whatever is met on arriving."""

from narrator.story import consequences, deeds, echoes, goings, inquiries, meetings, phrases
from narrator.story.adversity import Adversity
from narrator.story.finale import Finale
from narrator.story.progress import Progress
from narrator.story.situation import Situation
from narrator.story.slots import Ground


class Travel:
    def __init__(self, now: Situation) -> None:
        self._now, self._script, self._moment = now, now.script, now.moment
        self._pick, self._change = now.script.pick, now.script.change
        self._progress, self._is_open = Progress(now), now.script.ground.adventure.open_road

    def move_on(self) -> bool:
        """If there is anywhere to go."""
        place = consequences.onward(self._ground) if self._is_open and not self._now.is_the_finale else ""
        if place:
            self.arrive(place)
        return bool(place)

    def arrive(self, place: str) -> None:
        stage, moment = self._ground.stage, self._moment
        is_new = not (known := stage.find("place", place)) or known.key not in stage.seen
        is_pursued = moment.then == "climax" and self._ground["facing"]
        self._change(*(consequences.pursued_to if is_pursued else consequences.going_to)(stage, place))
        self._change(*meetings.brought_along(self._ground))
        is_told = self._is_told_by_the_deed(place)
        if moment.then == "climax" and self._is_open and self._ground.stage.lair and Finale(self._now).scene:
            _ = is_told or self._pick("passings")
            self._progress.search()
            return
        _ = is_told or self._pick("arrivals" if is_new else "returns")
        has_found, has_met = self._progress.search(), self._has_met_whoever_it_was_for(place)
        if is_told and is_new and not (has_found or has_met):
            self._pick("sights")
        if known and known.memo.stance == "foe":
            self._pick("nearings")
        has_room = self._is_open and is_new and not moment.is_crowded
        is_faced = self._pick("incumbents")
        if has_met:
            _ = self._progress.find_out() or (moment.outcome == "success" and self._progress.gain())
        elif has_found and self._pick("interruptions"):
            return
        elif not self._pick("residents") and has_room and not (has_found or is_faced):
            self._pick("neighbours")
            Adversity(self._now).trouble()

    def get_away(self) -> bool:
        """If the line is an escape that names no place."""
        if not (refuge := consequences.fled(self._ground)):
            return False
        self._change(*refuge)
        self._change(*meetings.brought_along(self._ground))
        self._pick("getaways")
        _ = self._ground["secured"] and not self._moment.is_crowded and Adversity(self._now).trouble()
        return True

    def get_there_anyway(self) -> None:
        """After a failure, if the way was easy or already known, so that it is what came next that failed."""
        stage, line, place = self._ground.stage, self._ground.line, consequences.destination(self._ground)
        is_a_return = stage.find("place", place) in stage.visited and not stage.trouble
        if goings.gets_there_anyway(line) or (is_a_return and goings.does_more_there(line, place)):
            self._change(*consequences.going_to(stage, place))

    def get_unstuck(self) -> None:
        """A second failure in a row still moves the story: to where the line was going, or by some other way."""
        if place := consequences.destination(self._ground):
            self._change(*consequences.going_to(self._ground.stage, place))
            self._change(*meetings.brought_along(self._ground))
            self._pick("stragglings")
            self._script.pick_any("incumbents", "residents")
        elif self._now.has_no_way_on and self._pick("detours"):
            self._progress.clear_the_way()

    def _has_met_whoever_it_was_for(self, place: str) -> bool:
        """A deed that is done on arriving has been rolled for, so nobody there may start afresh."""
        deed = goings.from_arriving(self._ground.line, place) if self._moment.outcome != "failure" else ""
        self._change(*(met := [*meetings.brought_on(self._ground, deed)]))
        present = self._ground.stage.present
        newcomers = (note for note in present if note.name not in self._ground.just_here)
        is_put_to_one = inquiries.asks(deed) and deeds.is_aimed_at_someone(deed) and any(newcomers)
        others = (note for note in present if note.memo.stance != "companion")
        is_named = any(phrases.mentions(deeds.dealt_with(deed), note.name) for note in others)
        return bool(met) or is_named or is_put_to_one

    def _is_told_by_the_deed(self, place: str) -> bool:
        line = self._ground.line
        is_a_deed = self._moment.outcome == "success" and not goings.is_a_stroll(line)
        return is_a_deed and self._script.in_english and phrases.names(echoes.echo_of(line), place)

    @property
    def _ground(self) -> Ground:
        return self._script.ground
