"""The director: for each passage, plain code picks what happens beside the rules' result."""

from collections.abc import Sequence

from narrator.story import consequences, deeds, echoes, goings, inquiries, meetings, phrases
from narrator.story.finale import Finale
from narrator.story.situation import REMARKS, Situation
from narrator.story.stage import FULL_CLOCK, HIDDEN_ENEMY, Note, Stage

GIVING_WAY = ("leads", "welcomes", "bargains")


class Director:
    """Of one moment, which it writes into the script."""

    def __init__(self, now: Situation) -> None:
        self._now, self.script, self.moment = now, now.script, now.moment
        self._adventure, self._line = self.script.ground.adventure, self.script.ground.line
        self._pick, self._change = self.script.pick, self.script.change
        self._finale = Finale(now)

    def direct(self) -> None:
        match self.moment.turn:
            case "opening":
                self._open()
            case "scene":
                self._change(*consequences.the_rules_scene(self.script.ground))
                _ = self._pick("locals") or self._pick("traces")
            case "onward":
                self._move_on()
            case "lull":
                self._stir()
            case "twist":
                self._twist()
            case "climax":
                self._finale.climax()
            case "reckoning":
                self._finale.reckoning()
            case "ending":
                self._finale.reckoning()
                self._finale.fates()
            case None:
                self._follow()
        self._change(*consequences.seen_to(self._stage))

    def _open(self) -> None:
        self._change(*consequences.the_rules_scene(self.script.ground))
        if not self._adventure.open_road:
            self._pick("ties")
        elif not self._pick("hooks"):
            self._pick("openings")
            self._pick("neighbours")
            self._pick("companions")
            self._pick("followers")
            needs_nobody = (self._stage.present or self.script.ground["force"]) and not self.script.ground["schemer"]
            _ = self._pick("residents") or self._trouble(peril_first=bool(needs_nobody))

    def _follow(self) -> None:
        moment, script = self.moment, self.script
        if vow := deeds.promise_in(self._line):
            self._change(Note.of("promise", vow, standing="here"))
        if moment.is_a_sidekicks and self._adventure.open_road and moment.outcome:
            self._assist()
        elif moment.outcome == "failure":
            if goings.gets_there_anyway(self._line):
                self._change(*consequences.going_to(self._stage, consequences.destination(script.ground)))
            self._change(*meetings.brought_on(script.ground, self._line))
            _ = self._pick("refusals") or self._now.is_the_finale or self._pick("reprisals")
            self._cost()
            self._get_unstuck()
        elif moment.outcome == "success" or moment.is_talk:
            self._go_along()
        if not script.beats and not moment.is_crowded and self._now.threat_is_ignored:
            self._threat_moves("portents")
        if self._now.rules_have_moved_on and not moment.is_crowded:
            self._change(*consequences.the_rules_scene(self.script.ground))
        if moment.outcome in REMARKS and self._now.has_room_for_a_remark:
            self._pick(REMARKS[moment.outcome])

    def _assist(self) -> None:
        """The scene is the people's to move and to settle. An AI player's deed only makes that easier, or dearer."""
        if self.moment.outcome == "failure":
            self._cost()
        elif not (self.moment.is_crowded or self._now.has_just_been_helped):
            self._pick("assists")

    def _get_unstuck(self) -> None:
        """A second failure in a row still moves the story: to where the line was going, or by some other way."""
        if not self._now.has_failed_again or self._now.is_the_finale or self.moment.is_crowded:
            return
        if place := consequences.destination(self.script.ground):
            self._change(*consequences.going_to(self._stage, place))
            self._change(*meetings.brought_along(self.script.ground))
            self._pick("stragglings")
            _ = self._pick("incumbents") or self._pick("residents")
        elif self._now.has_no_way_on and self._pick("detours"):
            self._clear_the_way()

    def _cost(self) -> None:
        """The hero and the clock pay by turns. At the very end, the reckoning is cost enough."""
        is_the_heros_turn = self.script.count("costs") <= self.script.count("blunders") + self.script.count("strikes")
        if self._now.is_the_finale and self.moment.is_crowded:
            self._pick("costs")
        elif not (is_the_heros_turn and self._pick("costs")):
            _ = self._threat_moves("blunders") or self._pick("costs") or self._pick("setbacks")

    def _go_along(self) -> None:
        """With a line that has worked, or needed no roll."""
        script, succeeded = self.script, self.moment.outcome == "success"
        place, is_a_bargain = consequences.destination(script.ground), script.ground["paid"]
        done = [*consequences.changed_hands(script.ground, takes=succeeded)]
        done += consequences.slain(script.ground) if succeeded else ()
        if not place and (succeeded or self._now.is_face_to_face):
            self._change(*meetings.brought_on(script.ground, self._line))
        if not place:
            self._change(*meetings.called_on(script.ground))
        if self._now.is_the_finale:
            self._change(*(consequences.pursued_to(self._stage, place) if succeeded else ()))
            _ = succeeded and (
                self._pick("namings") or self._pick("payoffs") or self.moment.is_crowded or self._pick("waverings")
            )
        elif succeeded and script.ground["unearthed"]:
            self._change(*consequences.going_to(self._stage, place))
            self._pick("recoveries")
        elif succeeded and self._now.reaches_the_goal and (nemesis := script.ground["nemesis"]):
            self._change(*consequences.going_to(self._stage, place))
            self._change(Note.of("person", nemesis.name, standing="here", stance="foe"))
            _ = self.moment.then == "reckoning" or self._pick("rallies")
        elif succeeded and self._now.reaches_the_goal:
            self._break_through(place)
        elif is_a_bargain and self._pick("bargains"):
            self._confide()
            self._clear_the_way()
        elif self._pick("truths") or (succeeded and self._pick("confessions")):
            self._change(*consequences.pointed_to(self._stage, script.beats[-1].text))
            self._stand_aside(script.beats[-1].mentions)
        elif place:
            self._arrive(place)
        elif succeeded and (refuge := consequences.fled(script.ground)):
            self._change(*refuge, *meetings.brought_along(script.ground))
            _ = self._pick("getaways") and script.ground["secured"] and not self.moment.is_crowded and self._trouble()
        elif succeeded and self._find_out():
            self._clear_the_way()
        elif script.ground["expert"] and self._find_out():
            self._stand_aside(script.beats[-1].mentions)
        elif succeeded:
            self._gain()
        elif self._now.asks_about_the_story:
            self._reply()
        elif self._pick("obligings"):
            self._change(*consequences.recruited(script.ground, script.beats[-1].mentions[0]))
        elif self._now.has_been_quiet and not self._line.rstrip("\"”'").endswith("?"):
            self._stir()
        else:
            self._pick("retorts")
        if succeeded and not script.count("exposures"):
            self._pick("exposures")
        if any(beat.speech for beat in script.beats) and not (self.moment.is_crowded or self._now.is_the_finale):
            self._pick("sleeves")
        self._change(*done)

    def _break_through(self, place: str) -> None:
        """The line has been told as done, so the story cannot go on as if it had not."""
        ground = self.script.ground
        self._change(*consequences.going_to(self._stage, place), *meetings.brought_on(ground, self._line))
        self._pick("welcomes")
        self._clear_the_way()
        self._change(*consequences.won(ground, ground["prize"]), *consequences.held_on_to(self._stage))
        if not place:
            self._change(*consequences.fled(self.script.ground))
        if self._stage.place != ground.stage.place:
            self._change(*meetings.brought_along(self.script.ground))
        _ = self.moment.is_crowded or self._pick("breakthroughs")

    def _find_out(self) -> bool:
        """What is learned is the gain, and any place that it names is the lead."""
        is_needed_elsewhere = self.script.ground["captive"] or self.script.ground["wanted_back"]
        has_accused = self.moment.outcome == "success" and self._pick("accusations")
        return has_accused or (not is_needed_elsewhere and (self._reply() or self._search()))

    def _reply(self) -> bool:
        if has_replied := self._pick("replies"):
            self._change(*consequences.pointed_to(self._stage, self.script.beats[-1].text))
        return has_replied

    def _search(self) -> bool:
        return (
            self.moment.outcome == "success"
            and inquiries.looks(self._line)
            and not (self.moment.then == "twist" and self.script.ground["revelation"])  # That is what is found.
            and not self._now.is_a_visit
            and (
                self._pick("findings")
                if self.script.ground["sought"]
                else self._pick("tokens") or self._pick("findings")
            )
        )

    def _gain(self) -> None:
        """The hero comes a step nearer, and is never left with nothing to do."""
        has_room = not self.moment.is_crowded
        needs_a_lead = self._adventure.open_road and not (
            consequences.has_a_lead(self._stage) or self._now.is_settled_here
        )
        addressed = self.script.ground["addressed"]
        if self._pick("answers"):
            self._pick("answers")  # One blow may free a friend and win back what was snatched.
        else:
            _ = self._pick("reverses") or self._pick("welcomes")
        self._change(*(consequences.recruited(self.script.ground, addressed.name) if addressed else ()))
        _ = needs_a_lead and has_room and self._pick("leads")
        self._confide()
        self._clear_the_way()
        is_led = consequences.has_a_lead(self._stage) and self.script.beats
        if has_room and not is_led and len(self.script.beats) < 2:
            is_due = self._adventure.open_road and not (
                self._now.is_staying or self._stage.trouble or self._now.pace == "slow"
            )
            _ = (is_due and self._trouble()) or self.script.beats or self._pick("gains")

    def _confide(self) -> None:
        """Once in a story, someone who is won over gives away how the enemy might be beaten."""
        speeches = sum(beat.kind in GIVING_WAY and bool(beat.speech) for beat in self.script.beats)
        has_given_way = speeches == 1 or (speeches and self.script.ground["weakness"])  # Stock advice can wait.
        is_known = self._stage.threat is None or self._stage.threat.name != HIDDEN_ENEMY
        if has_given_way and is_known and not self.moment.is_crowded and not self.script.count("confidences"):
            self._pick("confidences")

    def _clear_the_way(self) -> None:
        if (trouble := self._stage.trouble) and not self.script.ground.turns_aside:
            self._change(trouble.changed(standing="gone"), *consequences.shaken_off(self.script.ground, trouble.name))

    def _stand_aside(self, speakers: Sequence[str]) -> None:
        """Whoever has told what they know is no longer in the way. Anyone else still is."""
        if any(phrases.mentions(self.script.ground.in_the_way, name) for name in speakers[:1]):
            self._clear_the_way()

    def _arrive(self, place: str) -> None:
        is_new = not (known := self._stage.find("place", place)) or known.key not in self._stage.seen
        is_pursued = self.moment.then == "climax" and self.script.ground["facing"]
        self._change(*(consequences.pursued_to if is_pursued else consequences.going_to)(self._stage, place))
        self._change(*meetings.brought_along(self.script.ground))
        if self.moment.then == "climax" and self._adventure.open_road and self._stage.lair and self._finale.scene:
            _ = self._is_told_by_the_deed(place) or self._pick("passings")
            self._search()
            return
        if not (is_told := self._is_told_by_the_deed(place)):
            self._pick("arrivals" if is_new else "returns")
        has_found, has_met = self._search(), self._has_met_whoever_it_was_for(place)
        if is_told and is_new and not (has_found or has_met):
            self._pick("sights")
        if known and known.memo.stance == "foe":
            self._pick("nearings")
        has_room = self._adventure.open_road and is_new and not self.moment.is_crowded
        is_faced = self._pick("incumbents")
        if has_met:
            if not self._find_out() and self.moment.outcome == "success":
                self._gain()
        elif has_found and self._pick("interruptions"):
            return
        elif not self._pick("residents") and has_room and not (has_found or is_faced):
            self._pick("neighbours")
            self._trouble()

    def _has_met_whoever_it_was_for(self, place: str) -> bool:
        """A deed that is done on arriving has been rolled for, so nobody there may start afresh."""
        deed = goings.from_arriving(self._line, place) if self.moment.outcome != "failure" else ""
        self._change(*(met := [*meetings.brought_on(self.script.ground, deed)]))
        newcomers = (note for note in self._stage.present if note.name not in self.script.ground.just_here)
        is_put_to_one = inquiries.asks(deed) and deeds.is_aimed_at_someone(deed) and any(newcomers)
        is_named = any(phrases.mentions(deeds.dealt_with(deed), note.name) for note in self._stage.present)
        return bool(met) or is_named or is_put_to_one

    def _is_told_by_the_deed(self, place: str) -> bool:
        is_a_deed = self.moment.outcome == "success" and not goings.is_a_stroll(self._line)
        return is_a_deed and self.script.in_english and phrases.names(echoes.echo_of(self._line), place)

    def _trouble(self, *, peril_first: bool = False) -> bool:
        """What the game has in stock comes first, and then whoever the players posted in the way."""
        is_the_opening = self.moment.turn == "opening"
        if self._adventure.respite and not is_the_opening:
            return False
        if self.script.ground["facing"] and not is_the_opening:
            return self._pick("standoffs")
        if self.script.ground["stock"] and self._pick("troubles"):
            return True
        kinds = self._now.people_and_perils(peril_first=peril_first)
        return any(map(self._pick, kinds if is_the_opening else ("obstacles", *self._now.plotted(kinds))))

    def _move_on(self) -> None:
        if (
            self._adventure.open_road
            and not self._now.is_the_finale
            and (place := consequences.onward(self.script.ground))
        ):
            self._arrive(place)
        else:
            self._stir()

    def _stir(self) -> None:
        is_idle = self._adventure.open_road and not self._stage.trouble and not self._now.is_staying
        _ = (is_idle and self._trouble()) or self._pick("stirrings") or self._threat_moves("portents")

    def _twist(self) -> None:
        if self._adventure.twist_is_given:
            self._pick("bearings")
        elif self.moment.deed_follows:
            _ = self._pick("revelations") or self._threat_moves("portents")
        elif any(beat.kind == "rallies" for beat in self.script.earlier[-1:]):
            self._pick("revelations")
        elif self.script.ground["secured"] and not self.script.count("breakthroughs"):
            self._pick("revelations")
            _ = self._stage.trouble or self._pick("breakthroughs")
        elif not (self._pick("revelations") or self._pick("afterthoughts")):
            _ = (self._now.is_due_a_reversal and self._pick("reversals")) or self._pick("twists")
        elif self._adventure.open_road:
            self._change(*consequences.pointed_to(self._stage, self.script.beats[-1].text))

    def _threat_moves(self, usually: str) -> bool:
        is_full = self._stage.threat is not None and (self._stage.threat.memo.clock or 0) + 1 >= FULL_CLOCK
        return not self._stage.is_won and self._pick("strikes" if is_full else usually)

    @property
    def _stage(self) -> Stage:
        return self.script.stage
