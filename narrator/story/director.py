"""The director: for each passage, plain code picks what happens beside the rules' result."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from narrator.core import Outcome
from narrator.core.events import Turn
from narrator.core.log import Beat
from narrator.core.world import Pace
from narrator.story import consequences, deeds, descriptions, echoes, goals, goings, inquiries, phrases
from narrator.story.lists import lists
from narrator.story.script import Script
from narrator.story.stage import FULL_CLOCK, HIDDEN_ENEMY, Note, Stage

PATIENCE: dict[Pace, int] = {"slow": 7, "usual": 4, "fast": 3}
"""The passages for which the threat can be ignored."""
QUIET: dict[Pace, int] = {"slow": 4, "usual": 2, "fast": 1}
"""The passages in a row in which nothing need happen."""
GIVING_WAY = ("leads", "welcomes", "bargains")
COSTS = ("costs", "blunders", "setbacks", "strikes")
MOST_FATES = MOST_ONLOOKERS = 2


@dataclass(frozen=True, kw_only=True)
class Moment:
    """One cue, as the director needs to know it."""

    turn: Turn | None = None
    outcome: Outcome | None = None
    is_talk: bool = False
    won: bool | None = None
    then: Turn | None = None
    """A turning point that is told in the same passage."""
    deed_follows: bool = False
    """So is a deed, whose player could not know of any fresh trouble."""

    @property
    def is_crowded(self) -> bool:
        """That is the gain, and leaves no room for fresh trouble."""
        return self.then is not None


@dataclass(frozen=True, slots=True)
class Past:
    line: str
    beats: Sequence[Beat]
    turn: Turn | None = None


@dataclass(kw_only=True)
class Director:
    """Of one moment, which it writes into the script."""

    script: Script
    moment: Moment
    past: Sequence[Past] = ()
    pace: Pace = "usual"

    def __post_init__(self) -> None:
        self._adventure, self._line = self.script.ground.adventure, self.script.ground.line
        self._pick, self._change = self.script.pick, self.script.change

    def direct(self) -> None:
        match self.moment.turn:
            case "opening":
                self._open()
            case "scene":
                self._set_the_rules_scene()
                _ = self._pick("locals") or self._pick("traces")
            case "onward":
                self._move_on()
            case "lull":
                self._stir()
            case "twist":
                self._twist()
            case "climax":
                self._climax()
            case "reckoning":
                self._reckon()
            case "ending":
                self._reckon()
                self._fates()
            case None:
                self._follow()

    def _open(self) -> None:
        self._set_the_rules_scene()
        if not self._adventure.open_road:
            self._pick("ties")
        elif not self._pick("hooks"):
            self._pick("openings")
            self._pick("neighbours")
            self._pick("companions")
            needs_nobody = (self._stage.present or self.script.ground["force"]) and not self.script.ground["schemer"]
            _ = self._pick("residents") or self._trouble(peril_first=bool(needs_nobody))

    def _set_the_rules_scene(self) -> None:
        self._change(*consequences.going_to(self._stage, self._adventure.place))
        known = ((name, self._stage.find("person", name)) for name in self._adventure.present)
        self._change(*(Note.of("person", note.name if note else name, standing="here") for name, note in known))

    def _follow(self) -> None:
        moment, script = self.moment, self.script
        if vow := deeds.promise_in(self._line):
            self._change(Note.of("promise", vow, standing="here"))
        if moment.outcome == "failure":
            self._change(*consequences.brought_on(script.ground))
            self._cost()
            if self._is_stuck and self._pick("detours"):
                self._clear_the_way()
            elif not (moment.is_crowded or any(beat.speech for beat in script.beats)):
                self._pick("comforts")
        elif moment.outcome == "success" or moment.is_talk:
            self._go_along()
        if not script.beats and not moment.is_crowded and self._threat_is_ignored:
            self._threat_moves("portents")
        if self._rules_have_moved_on and not moment.is_crowded:
            self._set_the_rules_scene()

    def _cost(self) -> None:
        """The hero and the clock pay by turns. At the very end, the reckoning is cost enough."""
        is_the_heros_turn = self.script.count("costs") <= self.script.count("blunders") + self.script.count("strikes")
        if self._is_the_climax and self.moment.is_crowded:
            self._pick("costs")
        elif not (is_the_heros_turn and self._pick("costs")):
            _ = self._threat_moves("blunders") or self._pick("costs") or self._pick("setbacks")

    def _go_along(self) -> None:
        """With a line that has worked, or needed no roll."""
        script, succeeded = self.script, self.moment.outcome == "success"
        place, is_a_bargain = consequences.destination(script.ground), script.ground["paid"]
        done = [*consequences.changed_hands(script.ground, takes=succeeded)]
        done += consequences.slain(script.ground) if succeeded else ()
        if succeeded and not place:
            self._change(*consequences.brought_on(script.ground))
        if not place and inquiries.asks(self._line):
            self._change(*consequences.called_on(script.ground))
        if self._is_the_climax:
            self._change(*(consequences.going_to(self._stage, place) if succeeded else ()))
            _ = succeeded and self._pick("payoffs")
        elif is_a_bargain and self._pick("bargains"):
            self._confide()
            self._clear_the_way()
        elif self._pick("truths") or (succeeded and self._pick("confessions")):
            self._change(*consequences.pointed_to(self._stage, script.beats[-1].text))
        elif place:
            self._arrive(place)
        elif (succeeded or script.ground["expert"]) and self._find_out():
            self._clear_the_way()
        elif succeeded:
            self._gain()
        elif self._has_been_quiet and not self._line.rstrip("\"”'").endswith("?"):
            self._stir()
        self._change(*done)

    def _find_out(self) -> bool:
        """What is learned is the gain, and any place that it names is the lead."""
        is_needed_elsewhere = self.script.ground["captive"] or self.script.ground["wanted_back"]
        has_accused = self.moment.outcome == "success" and self._pick("accusations")
        return has_accused or (not is_needed_elsewhere and (self._pick("replies") or self._search()))

    def _search(self) -> bool:
        return self.moment.outcome == "success" and inquiries.looks(self._line) and self._pick("findings")

    def _gain(self) -> None:
        """The hero comes a step nearer, and is never left with nothing to do."""
        has_room = not self.moment.is_crowded
        needs_a_lead = self._adventure.open_road and not (consequences.trail(self._stage) or self._is_settled_here)
        _ = self._pick("answers") or self._pick("welcomes")
        self._change(*consequences.made_up(self._stage))
        _ = needs_a_lead and has_room and self._pick("leads")
        self._confide()
        self._clear_the_way()
        is_led = consequences.trail(self._stage) and self.script.beats
        if has_room and not is_led and len(self.script.beats) < 2:
            is_due = self._adventure.open_road and not self._is_staying and self.pace != "slow"
            _ = (is_due and self._trouble()) or self.script.beats or self._pick("gains")

    def _confide(self) -> None:
        """Once in a story, someone who is won over gives away how the enemy might be beaten."""
        has_given_way = any(beat.kind in GIVING_WAY and beat.speech for beat in self.script.beats)
        is_known = self._stage.threat is None or self._stage.threat.name != HIDDEN_ENEMY
        if has_given_way and is_known and not self.moment.is_crowded and not self.script.count("confidences"):
            self._pick("confidences")

    def _clear_the_way(self) -> None:
        if trouble := self._stage.trouble:
            self._change(trouble.changed(standing="gone"), *consequences.shaken_off(self.script.ground, trouble.name))

    def _arrive(self, place: str) -> None:
        is_new = not (known := self._stage.find("place", place)) or known.key not in self._stage.seen
        self._change(*consequences.going_to(self._stage, place))
        self._change(*consequences.brought_along(self.script.ground))
        if self.moment.then == "climax" and self._adventure.open_road and self._stage.lair and self._showdown:
            _ = self._is_told_by_the_deed(place) or self._pick("passings")
            self._search()
            return
        if not (is_told := self._is_told_by_the_deed(place)):
            self._pick("arrivals" if is_new else "returns")
        if not (has_found := self._search()) and is_told and is_new:
            self._pick("sights")
        if known and known.memo.stance == "foe":
            self._show_the_prize()
        has_room = self._adventure.open_road and is_new and not (has_found or self.moment.is_crowded)
        if not self._pick("residents") and has_room:
            self._pick("neighbours")
            self._trouble()

    def _is_told_by_the_deed(self, place: str) -> bool:
        is_a_deed = self.moment.outcome == "success" and not goings.is_a_stroll(self._line)
        return is_a_deed and self.script.in_english and phrases.names(echoes.echo_of(self._line), place)

    def _trouble(self, *, peril_first: bool = False) -> bool:
        """What the players wrote comes first. After that, people and perils take turns."""
        if self._adventure.respite and self.moment.turn != "opening":
            return False
        met = (beat.kind for beat in reversed(self.script.earlier) if beat.kind in ("strangers", "troubles"))
        first, second = (
            ("troubles", "strangers")
            if (peril_first or next(met, "") == "strangers") and not self.script.ground["unmet"]
            else ("strangers", "troubles")
        )
        is_stocked = self.script.ground["stock"] is not None
        return (
            (is_stocked and self._pick("troubles"))
            or (self.moment.turn != "opening" and self._pick("obstacles"))
            or self._pick(first)
            or self._pick(second)
        )

    def _move_on(self) -> None:
        if self._adventure.open_road and not self._is_the_climax and (place := self._onward):
            self._arrive(place)
        else:
            self._stir()

    def _stir(self) -> None:
        is_idle = self._adventure.open_road and not self._stage.trouble and not self._is_staying
        _ = (is_idle and self._trouble()) or self._pick("stirrings") or self._threat_moves("portents")

    def _twist(self) -> None:
        if self._adventure.twist_is_given:
            self._pick("bearings")
        elif self.moment.deed_follows:
            _ = self._pick("revelations") or self._threat_moves("portents")
        elif not self._pick("revelations"):
            self._pick("twists")
        elif self._adventure.open_road:
            self._change(*consequences.pointed_to(self._stage, self.script.beats[-1].text))
            _ = consequences.trail(self._stage) or self._stage.trouble or self._trouble()

    def _climax(self) -> None:
        if not self._adventure.open_road:
            self._set_the_rules_scene()
        elif place := self._showdown:
            is_a_return = self._stage.find("place", place) in self._stage.visited
            friends = [note for note in self._stage.present if note.memo.stance == "friend"]
            self._change(*consequences.going_to(self._stage, place))
            self._pick("homecomings" if is_a_return else "approaches")
            self._change(
                *(note.changed(standing="here") for note in friends if not descriptions.has_to_stay(note.text))
            )
        self._announce_the_occasion()
        if self._adventure.open_road or self.script.ground["own_goal"]:
            self._pick("climaxes")
            self._show_the_prize()
        self._pick("seconds")
        for _ in range(MOST_ONLOOKERS):
            self._pick("onlookers")

    def _announce_the_occasion(self) -> None:
        occasion = self.script.ground["occasion"]
        if occasion and not any(occasion.name in beat.text for beat in self.script.beats):
            self._pick("occasions")

    def _show_the_prize(self) -> None:
        _ = self.script.count("prizes") or self._pick("prizes")

    def _reckon(self) -> None:
        if self._stage.goal and self._stage.goal.is_gone:
            self._pick("rewards" if self._stage.is_won else "regrets")
        elif self._stage.goal and self.moment.won is not None:
            self._settle(won=self.moment.won and not self._is_left_undone)
        elif self._stage.goal:
            self._pick("partings")

    def _settle(self, *, won: bool) -> None:
        if won:
            _ = self.script.ground["unconvinced"] or self._pick("surrenders")
            self._pick("triumphs")
            self._change(*consequences.won(self.script.ground, self.script.ground["prize"]))
        self._pick("victories" if won else "defeats")
        self._pick("solutions" if won else "gloats")
        self._change(*(note.changed(standing="gone") for note in self._stage.all("trouble")))
        self._change(*(consequences.done_with(self._stage) if won else ()))

    def _fates(self) -> None:
        for pattern in lists().beats["fates"]:
            if self.script.count("fates") < MOST_FATES:
                self._pick("fates", [pattern])
        self._pick("farewells")

    def _threat_moves(self, usually: str) -> bool:
        is_full = self._stage.threat is not None and (self._stage.threat.memo.clock or 0) + 1 >= FULL_CLOCK
        return self._pick("strikes" if is_full else usually)

    @property
    def _stage(self) -> Stage:
        return self.script.stage

    @property
    def _onward(self) -> str:
        return consequences.trail(self._stage) or (found.name if (found := self.script.ground["elsewhere"]) else "")

    @property
    def _showdown(self) -> str:
        """Where the climax has to move to, if anywhere: the lair, the place where it all began, or the trail's end."""
        if lair := self._stage.lair:
            return "" if lair.key in self._stage.seen else lair.name
        if finale := self._stage.find("place", next(iter(self.script.ground.own("finale")), "")):
            return "" if finale.is_here else finale.name
        is_still_home = self.script.ground["prize"] and len(self._stage.visited) < 2
        return (
            self._onward
            if is_still_home
            else ""
            if goings.is_on_the_move(self.script.ground.last_line)
            else consequences.trail(self._stage)
        )

    @property
    def _rules_have_moved_on(self) -> bool:
        known = self._stage.find("place", self._adventure.place)
        return bool(self._adventure.place) and not (known and known.key in self._stage.seen)

    @property
    def _is_left_undone(self) -> bool:
        """The rules brought the players' goal to no climax, and none of their lines so much as spoke of it."""
        goal = None if self._is_the_climax or self._adventure.open_road else self.script.ground["own_goal"]
        return goal is not None and not any(phrases.names(each.line, goals.object_of(goal.name)) for each in self.past)

    @property
    def _is_settled_here(self) -> bool:
        """No trail leads on from the enemy's lair, nor from where the players want to stay."""
        lair = self._stage.lair
        return (lair is not None and lair.key in self._stage.seen) or self._is_staying

    @property
    def _is_staying(self) -> bool:
        return self._stage.place is not None and self._stage.place.memo.standing == "staying"

    @property
    def _is_the_climax(self) -> bool:
        is_open = self._stage.goal is not None and not self._stage.goal.is_gone
        return not is_open or any(each.turn == "climax" for each in self.past)

    @property
    def _is_stuck(self) -> bool:
        """This is the second failure in a row, and nothing else offers."""
        is_again = any(beat.kind in COSTS for each in self.past[-1:] for beat in each.beats[-1:])
        is_free = not (self._is_the_climax or self._is_settled_here or self.moment.is_crowded or self._stage.captives)
        return is_again and is_free and self._adventure.open_road and not consequences.trail(self._stage)

    @property
    def _has_been_quiet(self) -> bool:
        return len([*takewhile(lambda each: not each.beats, reversed(self.past))]) >= QUIET[self.pace]

    @property
    def _threat_is_ignored(self) -> bool:
        if (threat := self._stage.threat) is None or self._is_staying or self._is_the_climax:
            return False
        lately = [*self.past, Past(self._line, ())][-PATIENCE[self.pace] - 1 :]
        texts = (text for each in lately for text in (each.line, *(beat.text for beat in each.beats)))
        return len(lately) > PATIENCE[self.pace] and not any(phrases.names(text, threat.name) for text in texts)
