"""The director: for each passage, plain code picks what happens beside the rules' result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from random import Random

from narrator.core import Outcome, Seat
from narrator.core.adventure import Adventure
from narrator.core.events import Turn
from narrator.core.log import Beat
from narrator.core.world import Pace
from narrator.story import deeds, phrases
from narrator.story.beats import signs_of
from narrator.story.lists import Effect, Pattern, lists
from narrator.story.slots import Filler, Slots
from narrator.story.stage import FULL_CLOCK, Note, Stage

PATIENCE: dict[Pace, int] = {"slow": 7, "usual": 4, "fast": 3}
"""The passages for which the threat can be ignored."""
QUIET: dict[Pace, int] = {"slow": 4, "usual": 2, "fast": 1}
"""The passages in a row in which nothing need happen."""
BLUNDERS = 0.2
"""The share of failures whose cost is time."""
MOST_FATES = 3
DEEDS = ("goal", "own_goal", "aim")
TRAIL = "follow the trail to "
REPEATED = 0.15
"""How much of its weight a beat keeps, each time that it is used."""


@dataclass(frozen=True, kw_only=True)
class Moment:
    """One cue, as the director needs to know it."""

    seat: Seat
    line: str = ""
    """What that player did or said."""
    turn: Turn | None = None
    outcome: Outcome | None = None
    is_talk: bool = False
    won: bool | None = None
    is_crowded: bool = False
    """A turning point is told in the same passage. It is the gain, and leaves no room for fresh trouble."""


@dataclass(frozen=True, slots=True)
class Past:
    line: str
    beats: Sequence[Beat]
    turn: Turn | None = None


@dataclass(kw_only=True)
class Director:
    """Of one moment. `beats` is what to tell, and `changes` what that leaves on the stage."""

    stage: Stage
    adventure: Adventure
    players: Mapping[Seat, str]
    moment: Moment
    past: Sequence[Past] = ()
    setting: str = ""
    pace: Pace = "usual"
    in_english: bool = True
    random: Random = field(default_factory=Random)
    is_allowed: Callable[[str], bool] = lambda text: True
    worded: Callable[[str], str] = str
    """Puts a beat as its readers are addressed."""
    beats: list[Beat] = field(default_factory=list)
    changes: list[Note] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._company = [note.name for note in self.stage.present]

    def direct(self) -> None:
        match self.moment.turn:
            case "opening":
                self._open()
            case "scene":
                self._change(*self._going_to(self.adventure.place))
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
        self._change(*self._going_to(self.adventure.place))
        if not self.adventure.open_road:
            self._pick("ties")
        elif not self._pick("hooks"):
            self._pick("openings")
            strangers = [each for each in lists().beats["troubles"] if each.sign == "stranger"]
            _ = self._pick("residents") or self._pick("troubles", strangers)

    def _follow(self) -> None:
        moment = self.moment
        if vow := deeds.promise_in(moment.line):
            self._change(Note.of("promise", vow, standing="here"))
        if moment.outcome == "failure":
            self._cost()
        elif self._is_the_climax or not (moment.outcome == "success" or moment.is_talk):
            return
        elif self._change_hands() or self._pick("truths"):
            self._clear_the_way()
        elif place := self._destination():
            self._arrive(place)
            has_room = len(self.beats) < 2 and not moment.is_crowded
            if moment.outcome == "success" and has_room and not deeds.is_a_stroll(moment.line):
                self._pick("gains")
        elif moment.outcome == "success":
            self._gain()
        elif self._has_been_quiet and not moment.line.rstrip("\"”'").endswith("?"):
            self._stir()
        if len(self.beats) < 2 and not moment.is_crowded and self._threat_is_ignored:
            self._threat_moves("portents")

    def _change_hands(self) -> bool:
        """What the line itself takes or gives needs no model to notice. True if it pays someone's price."""
        given, taken = self._slots().given_up, deeds.taken(self.moment.line)
        is_a_bargain = self._pick("bargains")
        self._change(*(note.changed(standing="gone") for note in given))
        known = taken and (self.stage.find("thing", taken) or self.stage.find("person", taken))
        if taken and not known and self.moment.outcome == "success" and not self.stage.is_sought(taken):
            self._change(Note.of("thing", taken, standing="here", holder=self.moment.seat))
        return is_a_bargain

    def _clear_the_way(self) -> None:
        if (trouble := self.stage.trouble) and (self.moment.outcome or self.beats[-1].kind == "bargains"):
            self._change(trouble.changed(standing="gone"))

    def _cost(self) -> None:
        if self.random.random() < BLUNDERS or not self._pick("costs"):
            _ = self._threat_moves("blunders") or self._pick("costs")

    def _gain(self) -> None:
        trouble, knows_the_way = self.stage.trouble, self._trail is not None or self._is_at_the_lair
        leads = self.adventure.open_road and not knows_the_way and not self._is_staying
        if not self._pick("answers") and not self.moment.is_crowded:
            _ = (leads and self._pick("leads")) or self._pick("gains")
        if trouble:
            self._change(trouble.changed(standing="gone"))
        elif self.adventure.open_road and knows_the_way and self.pace != "slow" and not self.moment.is_crowded:
            self._pick("troubles")

    def _arrive(self, place: str) -> None:
        is_new = not (known := self.stage.find("place", place)) or known.key not in self.stage.seen
        self._change(*self._going_to(place))
        self._pick("arrivals")
        if not self._pick("residents") and self.adventure.open_road and is_new and not self.moment.is_crowded:
            self._pick("troubles")

    def _move_on(self) -> None:
        if self.adventure.open_road and not self._is_the_climax and (place := self._onward):
            self._arrive(place)
        else:
            self._stir()

    def _stir(self) -> None:
        is_idle = self.adventure.open_road and not self.stage.trouble and not self._is_staying
        _ = (is_idle and self._pick("troubles")) or self._pick("stirrings") or self._threat_moves("portents")

    def _twist(self) -> None:
        self._pick("bearings" if self.adventure.twist_is_given else "twists")

    def _climax(self) -> None:
        lairs = (note.name for note in self.stage.all("place") if note.memo.stance == "foe")
        self._change(*self._going_to(self.adventure.place or next(lairs, "") or self._onward))
        if self.adventure.open_road or self._slots().own_goal():
            self._pick("climaxes")
        self._pick("seconds")

    def _reckon(self) -> None:
        if self.stage.goal and self.stage.goal.is_gone:
            self._pick("rewards" if self.stage.is_won else "regrets")
        elif self.stage.goal:
            self._pick({True: "victories", False: "defeats", None: "partings"}[self.moment.won])
            self._change(*(note.changed(standing="gone") for note in self.stage.all("trouble")))

    def _fates(self) -> None:
        for pattern in lists().beats["fates"]:
            if sum(beat.kind == "fates" for beat in self.beats) < MOST_FATES:
                self._pick("fates", [pattern])

    def _threat_moves(self, usually: str) -> bool:
        is_full = self.stage.threat is not None and (self.stage.threat.memo.clock or 0) + 1 >= FULL_CLOCK
        return self._pick("strikes" if is_full else usually)

    def _destination(self) -> str:
        """Going up to someone, or to a thing in hand, is no change of scene."""
        line, here = self.moment.line, self.stage.place
        known = (note.name for note in self.stage.all("place") if note != here and deeds.goes_to(line, note.name))
        trail = self._trail if phrases.is_in("follow trail", line) else None
        place = next(known, "") or deeds.destination(line) or trail or ""
        at_hand = [*self.players.values(), *(note.name for note in self.stage.all("person", "thing"))]
        is_near = any(phrases.is_in(place, name) or phrases.head_of(place) == phrases.head_of(name) for name in at_hand)
        return "" if not place or is_near or (here and self.stage.find("place", place) == here) else place

    def _going_to(self, place: str) -> list[Note]:
        if not place:
            return []
        name = known.name if (known := self.stage.find("place", place)) else place
        followed = (note for note in self.stage.threads if note.name == TRAIL + name)
        return [Note.of("place", name, standing="here"), *(note.changed(standing="gone") for note in followed)]

    @property
    def _trail(self) -> str | None:
        trails = (note.name for note in reversed(self.stage.threads) if note.name.startswith(TRAIL))
        return next((name.removeprefix(TRAIL) for name in trails), None)

    @property
    def _onward(self) -> str:
        found = self._slots().fill(["elsewhere"])
        return self._trail or (found["elsewhere"].name if found else "")

    @property
    def _is_at_the_lair(self) -> bool:
        return self.stage.place is not None and self.stage.place.memo.stance == "foe"

    @property
    def _is_staying(self) -> bool:
        return self.stage.place is not None and self.stage.place.memo.standing == "staying"

    @property
    def _is_the_climax(self) -> bool:
        is_open = self.stage.goal is not None and not self.stage.goal.is_gone
        return not is_open or any(each.turn == "climax" for each in self.past)

    @property
    def _has_been_quiet(self) -> bool:
        return len([*takewhile(lambda each: not each.beats, reversed(self.past))]) >= QUIET[self.pace]

    @property
    def _threat_is_ignored(self) -> bool:
        if (threat := self.stage.threat) is None or self._is_staying or self._is_the_climax:
            return False
        lately = [*self.past, Past(self.moment.line, self.beats)][-PATIENCE[self.pace] - 1 :]
        texts = (text for each in lately for text in (each.line, *(beat.text for beat in each.beats)))
        return len(lately) > PATIENCE[self.pace] and not any(phrases.names(text, threat.name) for text in texts)

    @property
    def _told(self) -> list[Beat]:
        return [*(beat for each in self.past for beat in each.beats), *self.beats]

    def _slots(self) -> Slots:
        return Slots(
            stage=self.stage,
            adventure=self.adventure,
            players=self.players,
            seat=self.moment.seat,
            line=self.moment.line,
            setting=self.setting,
            won=bool(self.moment.won),
            told=" ".join(beat.text for beat in self._told),
            just_here=self._company,
            random=self.random,
        )

    def _pick(self, name: str, among: Sequence[Pattern] = ()) -> bool:
        """Add one beat from this list, if the stage has what any of them needs."""
        slots, told, patterns = self._slots(), self._told, lists().beats[name]
        filled = ((each, slots.fill(each.slots)) for each in among or patterns)
        possible = [(each, found) for each, found in filled if found and self.is_allowed(each.tell.format(**found))]
        if not possible:
            return False
        used = [(beat.kind, beat.row) for beat in told]
        weights = [each.weight * REPEATED ** used.count((name, patterns.index(each))) for each, _ in possible]
        pattern, found = self.random.choices(possible, [max(weight, 1e-9) for weight in weights])[0]
        mentions = tuple(filler.name for slot, filler in found.items() if slot != "hero")
        self.beats.append(
            Beat(
                kind=name,
                row=patterns.index(pattern),
                text=self.worded(phrases.capitalised(pattern.tell.format(**found))),
                how=pattern.how.format(**found),
                signs=self._signs(pattern.sign, found[pattern.sign].name),
                mentions=mentions,
            )
        )
        self._change(*(self._left_by(effect, found).having(mentions=mentions) for effect in pattern.leaves))
        return True

    def _signs(self, slot: str, filler: str) -> tuple[str, ...]:
        """An answer has to say something that its question did not. In another language, no sign can be foreseen."""
        signs = signs_of(filler, is_a_deed=slot in DEEDS)
        if slot in ("truth", "saying"):
            known = " ".join([self.moment.line, *(note.name for note in (self.stage.goal, self.stage.threat) if note)])
            signs = tuple(sorted({*signs} - phrases.stems(known))) or signs
        is_the_players_own = slot == "place" and phrases.names(self.moment.line, filler)
        return signs if self.in_english and not is_the_players_own else ()

    def _left_by(self, effect: Effect, found: Mapping[str, Filler]) -> Note:
        name, clock = effect.name.format(**found), self.stage.threat.memo.clock if self.stage.threat else 0
        known = self.stage.find(effect.kind, name) if effect.kind == "thing" else None
        holder = known.memo.holder if known and known.name == name else self.moment.seat
        return Note.of(
            effect.kind,
            phrases.capitalised(name) if effect.kind == "trouble" else name,
            effect.text.format(**found),
            standing=effect.standing or ("here" if effect.kind == "trouble" else None),
            stance=effect.stance,
            holder=holder if effect.kind in ("thing", "condition") else None,
            clock=max(0, (clock or 0) + effect.clock) if effect.clock else None,
        )

    def _change(self, *changes: Note) -> None:
        if any(note.memo.kind == "trouble" and not note.is_gone for note in changes):
            changes = (*(note.changed(standing="gone") for note in self.stage.all("trouble")), *changes)
        self.changes += (note.having(source="director") for note in changes)
        self.stage = self.stage.after(self.changes[len(self.changes) - len(changes) :])
