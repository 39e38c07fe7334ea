"""Who and what a beat can be about, at one moment."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from narrator.core import Seat
from narrator.core.adventure import Adventure
from narrator.story import deeds, phrases
from narrator.story.descriptions import is_out_of_reach
from narrator.story.knowledge import in_their_own_words, is_found_at, truth_for
from narrator.story.lists import lists
from narrator.story.phrases import is_in, names, stems
from narrator.story.stage import Note, Stage

FRIENDLY = ("friend", "companion")


@dataclass(frozen=True, slots=True)
class Filler:
    name: str
    role: str = ""

    def __format__(self, _: str) -> str:
        return self.name


Found = Note | Filler | str | None


@dataclass(frozen=True, kw_only=True)
class Slots:
    """Each public method is a slot of `lists.yaml`, and finds nothing when the stage has nothing for it."""

    stage: Stage
    adventure: Adventure
    players: Mapping[Seat, str]
    seat: Seat
    line: str = ""
    setting: str = ""
    won: bool = False
    told: str = ""
    """Every beat so far, so that nothing in store is used twice."""
    just_here: Collection[str] = ()
    """Whoever was present as this moment began, and so cannot turn up in it."""
    random: Random = field(default_factory=Random)

    def fill(self, slots: Iterable[str]) -> dict[str, Filler] | None:
        filled = {}
        for slot in slots:
            if not (found := getattr(self, slot)()):
                return None
            filled[slot] = found if isinstance(found, Filler) else Filler(getattr(found, "name", found))
        return filled

    # The frame of the story

    def hero(self) -> Found:
        return self.players[self.seat]

    def goal(self) -> Found:
        return self.stage.goal

    def own_goal(self) -> Found:
        return None if self._is_the_games else self.stage.goal

    def place(self) -> Found:
        return self.stage.place

    def threat(self) -> Found:
        return self.stage.threat

    def schemer(self) -> Found:
        """A threat with a will, and people to send."""
        return threat if (threat := self.stage.threat) and threat.memo.stance == "foe" else None

    def pressing(self) -> Found:
        return threat if (threat := self.stage.threat) and threat.memo.clock else None

    def aim(self) -> Found:
        """The promise that the line is about."""
        return self._any(note for note in self.stage.all("promise") if len(stems(note.name) & stems(self.line)) > 1)

    def haven(self) -> Found:
        return self._any(note for note in self.stage.all("place") if note.key in self.stage.seen and not note.is_here)

    def elsewhere(self) -> Found:
        """The players' own places come before any that were made up."""
        unseen = [note for note in self.stage.all("place") if note.key not in self.stage.seen and not note.memo.stance]
        return self._any(note for note in unseen if note.name not in self.told) or self._prop("places")

    # What the game has for its own goal

    def hook(self) -> Found:
        return self.adventure.hook if self._is_the_games else None

    def stock(self) -> Found:
        return self._unused(self.adventure.troubles) if self._is_the_games else None

    def climax(self) -> Found:
        return self.adventure.climax if self._is_the_games else None

    # People

    def knower(self) -> Found:
        return self._truth and self._truth[0]

    def truth(self) -> Found:
        return self._truth and self._truth[1]

    def saying(self) -> Found:
        return self._truth and in_their_own_words(*self._truth)

    def paid(self) -> Found:
        demand = self.stage.trouble.name if self.stage.trouble else ""
        is_met = any(is_in(note.name, demand) for note in self.given_up)
        return self._any(note for note in self._speakers() if is_met and note.is_here and names(demand, note.name))

    def resident(self) -> Found:
        place, away = self.stage.place, (note for note in self._speakers() if not note.is_here)
        return self._any(
            note for note in away if place and note.memo.source == "world" and is_found_at(place.name, note.text)
        )

    def rogue(self) -> Found:
        return self._person(lambda note: note.is_here and note.memo.stance == "foe")

    def addressed(self) -> Found:
        """Someone here whose mind the line could change."""
        open_to_it = [note for note in self._speakers() if note.is_here and note.memo.stance in (None, "wary")]
        in_the_way = self.stage.trouble.name if self.stage.trouble and stems(self.line) & _TO_SOMEONE else ""
        return self._any(note for note in open_to_it if names(self.line, note.name) or names(in_the_way, note.name))

    def swayed(self) -> Found:
        """An enemy in the way, to whom the line is spoken."""
        in_the_way = self.stage.trouble.name if self.stage.trouble and self._is_only_words else ""
        return self._person(lambda note: note.is_here and note.memo.stance == "foe" and names(in_the_way, note.name))

    def local(self) -> Found:
        return self._any(note for note in self._speakers() if note.is_here and note.memo.stance != "foe")

    def witness(self) -> Found:
        return self._any(self._speakers())

    def absent(self) -> Found:
        """A face that the heroes have seen before."""
        met = (note for note in self._speakers() if note.key in self.stage.seen and note.name not in self.just_here)
        return self._any(note for note in met if not note.is_here and note.memo.stance != "foe")

    def enemy(self) -> Found:
        return self._person(lambda note: note.memo.stance == "foe")

    def friend(self) -> Found:
        return self._any(note for note in self._speakers() if note.is_here and note.memo.stance == "friend")

    def ally(self) -> Found:
        return self._person(lambda note: note.is_here and note.memo.stance in FRIENDLY and note.memo.source != "world")

    def hostage(self) -> Found:
        return self._person(lambda note: note.is_here and note.memo.stance in FRIENDLY)

    def faithful(self) -> Found:
        return self._person(lambda note: note.memo.stance in FRIENDLY)

    def trusted(self) -> Found:
        """Nobody that the players wrote: what they said of them stays true."""
        return self._person(lambda note: note.memo.stance in FRIENDLY and note.memo.source != "world")

    def estranged(self) -> Found:
        return self._person(lambda note: self._is_open(f"make peace with {note.name}") and names(self.line, note.name))

    def captive(self) -> Found:
        gone = self.stage.all("person", gone=True)
        return self._any(note for note in gone if self._is_open(f"free {note.name}") and names(self.line, note.name))

    def stranger(self) -> Found:
        taken = " ".join([*self.players.values(), *(note.name for note in self.stage.notes.values())])
        spare = ([name for name in self._store("names", own) if not is_in(name, taken)] for own in (True, False))
        name = self._unused(next(filter(None, spare), []))
        return Filler(name, self._prop("roles") or self.random.choice(lists().props["roles"])) if name else None

    def manner(self) -> Found:
        return self.random.choice(lists().props["manners"])

    def price(self) -> Found:
        return self.heirloom() or self._prop("prices")

    def favour(self) -> Found:
        return self._prop("favours")

    # How the story leaves them

    def mourned(self) -> Found:
        return self._any(note for note in self.stage.all("person", gone=True) if self._is_open(f"free {note.name}"))

    def loyal(self) -> Found:
        return self._person(lambda note: note.memo.stance == "companion")

    def grateful(self) -> Found:
        return self._person(lambda note: note.memo.stance == "friend")

    def doubter(self) -> Found:
        return self._person(lambda note: note.memo.stance == "wary")

    def beaten(self) -> Found:
        return self.enemy() if self.won else None

    def victor(self) -> Found:
        return None if self.won else self.enemy()

    # Things

    def thing(self) -> Found:
        return self._any(self._carried)

    def heirloom(self) -> Found:
        """Something that the hero set out with, and that no beat has made use of."""
        brought = (note for note in self._carried if note.memo.source == "world" and not names(self.told, note.name))
        return self._any(phrases.owned_by(self.players[self.seat], note.name) for note in brought)

    def loose(self) -> Found:
        return None if self._is_only_words else self.thing()

    def used(self) -> Found:
        return self._any(note for note in self._carried if names(self.line, note.name))

    def found(self) -> Found:
        return self._any(note for note in self._carried if note.memo.source == "director")

    def lost(self) -> Found:
        return self._any(self._missed)

    def wanted_back(self) -> Found:
        return self._any(note for note in self._missed if names(self.line, note.name))

    def hurt(self) -> Found:
        if self._is_only_words:
            return None
        had = {note.name for note in self.stage.held_by(self.seat, "condition")}
        return self._any(each for each in self.adventure.conditions or lists().props["conditions"] if each not in had)

    def tended(self) -> Found:
        return self._any(self.stage.held_by(self.seat, "condition")) if stems(self.line) & _TENDING else None

    def find(self) -> Found:
        """Where the rules bring the scenes they bring the rewards too, and a trinket would crowd those out."""
        return self._prop("finds") if self.adventure.open_road else None

    def clue(self) -> Found:
        return self._prop("clues") if self.adventure.open_road else None

    def danger(self) -> Found:
        return self._prop("dangers")

    def twist(self) -> Found:
        return self._prop("twists")

    @property
    def given_up(self) -> list[Note]:
        """What the line hands over or puts down."""
        return [note for note in self._carried if names(deeds.parted_with(self.line), note.name)]

    @property
    def _truth(self) -> tuple[str, str] | None:
        return truth_for(self.line, self.setting, [note.name for note in self._speakers() if note.is_here])

    @property
    def _is_only_words(self) -> bool:
        """Nobody twists an ankle by pleading."""
        return not stems(self.line).isdisjoint(_PERSUADING)

    @property
    def _is_the_games(self) -> bool:
        return self.stage.goal is None or self.stage.goal.name == self.adventure.goal

    @property
    def _carried(self) -> list[Note]:
        return self.stage.held_by(self.seat, "thing")

    @property
    def _missed(self) -> list[Note]:
        gone = (note for note in self.stage.all("thing", gone=True) if note.memo.holder in (self.seat, None))
        return [note for note in gone if self._is_open(f"get {note.name} back")]

    def _is_open(self, thread: str) -> bool:
        return any(note.name == thread for note in self.stage.threads)

    def _cast(self) -> list[Note]:
        """Not those whom the story is about finding or facing, nor anyone that the players put beyond reach."""
        return [
            note
            for note in self.stage.all("person")
            if note.memo.stance
            or not (self.stage.is_sought(note.name) or (is_out_of_reach(note.text) and not note.is_here))
        ]

    def _speakers(self) -> list[Note]:
        return [note for note in self._cast() if note.name not in self.stage.voiceless]

    def _person(self, fits: Callable[[Note], bool]) -> Found:
        return self._any(note for note in self._cast() if fits(note))

    def _prop(self, sort: str) -> str | None:
        """Once the world's own are spent, the usual ones do only where the director has to find something."""
        usual = self._store(sort, own=False) if self.adventure.open_road else ()
        return self._unused(self._store(sort, own=True)) or self._unused(usual)

    def _store(self, sort: str, own: bool) -> Sequence[str]:
        return self.stage.props.get(sort, ()) if own else lists().props[sort]

    def _unused(self, options: Sequence[str]) -> str | None:
        known = f"{self.told} {' '.join(note.name for note in self.stage.notes.values())}".casefold()
        fresh = [each for each in options if each.casefold() not in known and not self._is_spoken_for(each)]
        return self.random.choice(fresh) if fresh else None

    def _is_spoken_for(self, prop: str) -> bool:
        """A model may make a prop of a place that is known, or of the very thing that is sought."""
        is_a_name = len(prop.split()) <= 6
        return is_a_name and bool(self.stage.find("place", prop) or self.stage.is_sought(phrases.head_of(prop)))

    def _any(self, found: Iterable[Note | str]) -> Found:
        return self.random.choice(options) if (options := [*found]) else None


_PERSUADING = stems("offer persuade convince bribe promise threaten beg plead bluff lie talk tell remind appeal ask")
_TO_SOMEONE = _PERSUADING | stems("him he she them")
_TENDING = stems("rest sleep bandage bind tend heal treat splint recover")
