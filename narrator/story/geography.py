"""The places of a premise: where it starts, where it could go, and where it has to end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from narrator.story import beings, descriptions, goals, phrases, places
from narrator.story.stage import Note
from narrator.story.vocabulary import is_a

MOST_PLACES = 12
ON_THE_WAY = "the road"

_ALL_AROUND = ("a town", "a city")
_ABOUT_IT = re.compile(r" (?:(?:run|kept|owned|guarded|ruled) by |where |(?:that|last|every) (?:night|day|year)\b).*")
_BESIDE = re.compile(
    r"^(?:somewhere |[\w ]+ held )?(?:near|around|at|in|on|by|under|beneath|behind|above|outside|inside|aboard)"
    r" (?=the |an? |his |her |[A-Z])|^(?:at|in) (?=home|space|orbit)"
)


@dataclass(frozen=True, kw_only=True)
class Geography:
    premise: str
    whole: str
    """All that the players wrote."""
    setting: str
    read: Sequence[str]
    """The places that a model found in it."""
    bound_for: str
    guessed_starts: Sequence[str]
    """The model's answers, which may be made up."""
    is_sure_of_the_end: bool
    """It has given `bound_for` in two of them."""
    last_scene: str
    """Where it says that the story ends."""
    goal: str
    threat: str
    set_piece: str
    """The occasion at which the goal is settled, if any."""

    def notes(self, *, with_the_start: bool) -> Iterator[Note]:
        lair = found if (found := self._lair) and not _is_somebody(found, self.whole) else None
        lair = lair and next((each for each in self._others if _is_its_full_name(each, lair)), lair)
        others = (
            each
            for each in self._others
            if not (lair and phrases.is_in(each, lair)) and not _is_somebody(each, self.whole)
        )
        yield from (Note.of("place", phrases.definite(name), standing="away") for name in others)
        if lair:
            yield Note.of("place", phrases.definite(lair), standing="away", stance="foe")
        if with_the_start and self._start:
            yield Note.of("place", self._start, standing="here")

    @cached_property
    def guessed_start(self) -> str:
        """The one that is not where the heroes are going, and is most plainly in the premise."""
        is_a_quest = bool(goals.prize_of(self.goal))

        def doubts(guess: str) -> tuple[bool, ...]:
            is_the_end = phrases.is_in(self.bound_for, guess) or phrases.is_in(guess, self.bound_for)
            is_the_end = is_the_end or (is_a_quest and phrases.is_in(phrases.head_of(guess), self.last_scene))
            return is_the_end, not phrases.is_in(guess, self.premise), not phrases.is_in(guess, self.setting)

        guesses = (phrases.impersonal(part) for each in self.guessed_starts for part in _parts_of(each)[:1])
        return min((re.sub(r"^(?:his|her|their) ", "the ", each) for each in guesses), key=doubts, default="")

    @property
    def _start(self) -> str:
        is_ahead = self._journeys_end or phrases.is_in(phrases.head_of(self.set_piece), self.guessed_start)
        guessed = ON_THE_WAY if is_ahead else self.guessed_start
        guessed = guessed if not is_ahead and phrases.is_in(guessed, self.whole) else self._all_around or guessed
        guessed = re.sub(r" \d{4}$", "", guessed)
        guessed = guessed.lower() if " " not in guessed and places.is_a_place(guessed) else guessed
        return phrases.with_an_article(found) if (found := places.start_in(self.premise) or guessed) else ""

    @property
    def _all_around(self) -> str:
        """A start, for want of a better. Notes may as well begin "Gothic horror", or "All the animals talk"."""
        named = next(iter(_parts_of(places.backdrop_of(self.setting))), "")
        is_fit = phrases.is_a_name(named) and not phrases.names(f"{self.goal} {self.guessed_start}", named)
        is_plainly_a_place = places.is_a_place(named) or named.removeprefix("The ").istitle() or named in self.read
        return named if is_fit and is_plainly_a_place else ""

    @property
    def _journeys_end(self) -> str:
        """A model often takes where the heroes are going for where they are."""
        going = re.findall(
            r"\b(?:travel|journey|go|ride|head|sail|fly|flie|walk|set)\w* (?:\w+ )?(?:to|for) [^.,]+", self.premise
        )
        is_bound_for = phrases.is_in(
            self.guessed_start, " ".join([*going, goals.destination_of(self.goal), self._far_off])
        )
        return self.guessed_start if is_bound_for else ""

    @property
    def _far_off(self) -> str:
        """Where the premise says that something is to be fetched from, or taken."""
        is_a_journey = goals.is_fetched(self.goal) and not (
            goals.is_a_mystery(self.goal) or goals.contest_in(self.goal)
        )
        is_a_scene = phrases.is_in(self.bound_for, self.premise) and not self._city
        is_on_the_way = re.search(
            rf"\b(?:across|through) (?:[\w-]+ ){{1,2}}{re.escape(phrases.head_of(self.bound_for))}", self.premise
        )
        return (
            self.bound_for
            if is_a_journey and is_a_scene and not is_on_the_way and not self._is_home(self.bound_for)
            else ""
        )

    def _is_home(self, place: str) -> bool:
        """The prize is only to be brought there, once it has been won."""
        return bool(goals.prize_of(self.goal)) and phrases.is_in(phrases.head_of(place), goals.brought_to(self.premise))

    @property
    def _city(self) -> str:
        """Such a name is as likely where it all happens, or where the prize must never get to."""
        return "" if " " in self.bound_for else self.bound_for

    @property
    def _ends_where_it_is_bound(self) -> bool:
        """Not if the bell is only for the cathedral, and is made where the heroes are."""
        is_going = goals.is_a_journey(self.goal) or goals.is_a_flight(self.goal)
        is_done_here = self.last_scene and phrases.is_in(phrases.head_of(self.last_scene), self._start) and not is_going
        is_in_the_goal = phrases.is_in(self.bound_for, self.goal) and not (self._city or is_done_here)
        is_a_scene = places.is_a_place(self.bound_for) and not self._is_home(self.bound_for)
        return is_in_the_goal or (is_a_scene and (self.is_sure_of_the_end or goals.is_a_flight(self.goal)))

    @property
    def _others(self) -> list[str]:
        read = [part for each in (*self.read, self.bound_for, self.guessed_start) for part in _parts_of(each)]
        read = [each for each in read if phrases.is_in(each, self.whole) and each not in _ALL_AROUND]
        more = (
            name for name in places.places_in(self.setting) if not phrases.is_in(phrases.head_of(name), " ".join(read))
        )
        found = phrases.found_in(self.whole, [*dict.fromkeys([*read, *more])][:MOST_PLACES])
        backdrop = places.backdrop_of(self.setting)  # Nobody can be sent to the town that they are in.
        within = (name for name in found if phrases.is_in(name, self.goal) or not phrases.is_in(name, backdrop))
        bare = phrases.without_its_owner if phrases.is_in(self._start, backdrop) else str
        all_named = [name for name in within if not phrases.is_in(bare(name), self._start)]
        others = (name for name in all_named if not any(_is_short_for(name, each) for each in all_named))
        return sorted(others, key=lambda name: self.setting.find(phrases.head_of(name)))

    @property
    def _lair(self) -> str | None:
        """Where the prize is kept or has to be taken. Or else the set piece, or the place most tied to the goal."""
        if re.match(r"(?:survive|hold out|stay alive)\b", self.goal):
            return None
        if confines := descriptions.confines_of(self.threat, self.whole):
            return confines
        prize = goals.prize_of(self.goal)
        named = [places.whereabouts_of(prize, self.whole), goals.destination_of(self.goal), self._journeys_end]
        route_end = places.end_of_the_route(self.setting)
        named += [each for each in self._others if phrases.is_in(each, route_end)]
        named += [*(each for each in self._others if phrases.is_in(each, prize)), self._far_off]
        named += [self.bound_for] * self._ends_where_it_is_bound
        if plain := [each for each in phrases.found_in(self.whole, named) if not phrases.is_in(each, self._start)]:
            return plain[0]
        if self.set_piece and not phrases.is_in(phrases.head_of(self.set_piece), self._start):
            return self.set_piece
        reached = re.search(r"\b(?:at|reach) (.+?)(?= (?:by|before|in time)\b|$)", self.goal)
        if at_the_end := [each for each in self._others if reached and phrases.is_in(each, reached[1])]:
            return at_the_end[0]
        if self.goal.startswith("reach the ") and places.is_somewhere(end := goals.object_of(self.goal)):
            return None if phrases.is_in(end, self._start) or beings.is_a_person(end) else end
        if self.last_scene and not self._is_home(self.last_scene):
            return None if phrases.is_in(phrases.head_of(self.last_scene), self._start) else self.last_scene
        sought = phrases.stems(f"{self.goal.partition(' ')[2]} {self.threat}")
        clauses = [phrases.stems(each) for each in re.split(r"(?<=[.!?])\s+| and ", self.whole)]

        def ties(place: str) -> int:
            return sum(len(each & sought) for each in clauses if phrases.stems(place) <= each)

        way_in = r"\b(?:in|at|to|under|beneath|inside|guards?) "
        entered = (each for each in self._others if re.search(way_in + re.escape(each), self.whole, re.IGNORECASE))
        scenes = (each for each in entered if each != self._city and not self._is_home(each))
        return max(filter(ties, scenes), key=ties, default=None)


def last_scene_in(answer: str, whole: str) -> str:
    """Of a model's "the high country, near the sheep camp at dawn", the sheep camp."""
    parts = _parts_of(re.split(r",? (?:where|when|before|during|after|as|that|to) ", answer.rstrip("."))[0])
    scenes = (places.without_the_time(each) for each in phrases.found_in(whole, parts))
    fit = (each for each in [*scenes][::-1] if places.is_somewhere(each) and not _is_weather(each))
    return next((each for each in fit if not _is_somebody(each, whole)), "")


def _is_somebody(place: str, whole: str) -> bool:
    """Asked where the heroes are bound, a model may say "the ambassador"."""
    head = phrases.head_of(place)
    is_a_title = head.islower() and re.search(rf"\b{re.escape(head.title())} [A-Z]", whole)
    return bool(is_a_title or is_a(place, "folk")) and not places.is_a_place(place)


def _is_weather(phrase: str) -> bool:
    return is_a(phrase, "force") and not places.is_a_place(phrase)


def _is_its_full_name(name: str, place: str) -> bool:
    """As Castle Orlok is the castle's."""
    return re.fullmatch(rf"(?i:(?:the )?{re.escape(place.removeprefix('the '))}) [A-Z]\w+", name) is not None


def _is_short_for(name: str, other: str) -> bool:
    """As the lock is for the toll lock."""
    return phrases.head_of(name) == phrases.head_of(other) and phrases.stems(name) < phrases.stems(other)


def _parts_of(listed: str) -> list[str]:
    """A model may give two places as one, a place with its year, or "near the mill"."""
    parts = (
        _ABOUT_IT.sub("", _BESIDE.sub("", each.strip())) for each in re.split(r"[,;] (?:and )?| and (?=the )", listed)
    )
    return [each for each in parts if each and not each.isdigit() and len(each.split()) <= phrases.LONGEST_PHRASE]
