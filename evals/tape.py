"""A model and look-ups that answer from a recording, and note what it lacks or, when recording, add it."""

import difflib
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256
from itertools import islice
from typing import TYPE_CHECKING, Any, NoReturn, cast

from narrator.core.log import Source
from narrator.errors import NarratorError
from narrator.evals.grading.grades import Grader
from narrator.evals.recording import Recording, Request, Search, Sorting
from narrator.evals.results import Staleness
from narrator.library.files import read_text
from narrator.library.folders import files_in
from narrator.library.pages import RulesPage
from narrator.llm import Model, ModelError, Status, open_model, replay_model
from narrator.retrieval import Passage
from narrator.settings import Settings
from narrator.voices.prompting.lookups import LiveLookups, Lookups
from narrator.voices.prompting.templates import BUNDLED

if TYPE_CHECKING:
    from narrator.llm.client.connection import Connection
    from narrator.llm.client.reply import Ending

MOST_DIFF_LINES = 40

_stand_in_for = cache(replay_model)


class Live:
    """The real model, look-ups and grader. None is started until it is asked for something."""

    def __init__(self, settings: Settings, progress: Callable[[str], object], grader: Grader, regrades: bool) -> None:
        self._settings, self.progress, self.grader = settings, progress, grader
        self.regrades = regrades
        """The grader was asked for by name, so it replaces any other's grades."""
        self.calls = 0

    @cached_property
    def model(self) -> Model:
        model = open_model(self._settings)
        if model.status.state == "off":
            raise ModelError("This scenario needs a model to be recorded, and the model is 'none'; give --model.")
        return model

    @property
    def name(self) -> str:
        if self._settings.base_url:  # A server may have to be asked which model it has.
            self.model.connect()
        return self.model.status.name

    @cached_property
    def lookups(self) -> LiveLookups:
        # An index of its own, which lasts between runs and has none of the texts that this user added.
        settings = replace(self._settings, games_dir=self._settings.own_games)
        return LiveLookups(replace(settings, data_dir=settings.data_dir / "evals", chroma_url=None))

    def connect(self) -> "Connection":
        if self.model.status.state in ("fetching", "starting"):
            self.progress(self.model.status.detail)
        self.model.wait()
        return self.model.connect()

    def close(self) -> None:
        if "model" in vars(self):
            self.model.close()


@dataclass
class Tape:
    """One take's use of a recording. The table shrugs off a failed call, so it is here that one is noticed."""

    recording: Recording
    take: int = 0
    live: Live | None = None
    stale: list[Staleness] = field(default_factory=list)
    gaps: int = 0
    """How many calls and look-ups went unanswered."""
    astray: bool = False
    """One of them would have decided a move, so this is no longer the game that was scripted."""

    def note(self, reason: str, diff: str = "") -> None:
        if all(each.reason != reason for each in self.stale):
            self.stale.append(Staleness(reason=reason, diff=diff))

    def lack(self, reason: str, diff: str = "") -> NoReturn:
        """Only the first gap is explained, as it leads to the later ones. Nothing is recorded after it."""
        path = self.recording.path
        if not self.gaps:
            absent = self.live is None and path is not None and not path.exists()
            self.note("it has not been recorded; run with --record" if absent else reason, diff)
        self.gaps, self.live = self.gaps + 1, None
        raise ModelError("The recording has no answer to this.")


class TapedModel(Model):
    """A reply that has just been recorded is played back like any other, so that the two runs cannot differ."""

    def __init__(self, tape: Tape) -> None:
        super().__init__(Status(name=tape.recording.model, state="ready", detail=""))
        self._tape, self._recording = tape, tape.recording

    def connect(self) -> "Connection":
        return cast("Connection", self)

    def reply(self, body: dict[str, Any], *, whole: bool) -> Iterator["str | Ending"]:
        from narrator.evals import cassettes

        request, recording = Request.of(body), self._recording
        if request not in recording.replies:
            self._record(request)
        recording.used.append(request)
        yield from cassettes.replay(_stand_in_for(recording.model).connect(), request, recording.replies)

    def _record(self, request: Request) -> None:
        from narrator.evals import cassettes

        tape, recording = self._tape, self._recording
        if (live := tape.live) is None:
            tape.lack(*(("", "") if tape.gaps else self._difference(request)))
        try:
            connection, started = live.connect(), time.perf_counter()
            reply = cassettes.record(connection, request)
        except ModelError as error:
            tape.lack(f"the model failed, so the recording stops here. {error}")
        recording.replies[request], recording.takes[request] = reply, tape.take
        recording.save()
        live.calls, seconds = live.calls + 1, time.perf_counter() - started
        live.progress(f"  call {live.calls} recorded: {reply.written_tokens} tokens in {seconds:.1f} s")

    def _difference(self, request: Request) -> tuple[str, str]:
        recording, take = self._recording, self._tape.take
        of_this_take = [each for each in recording.replies if recording.takes[each] == take]
        if take and not of_this_take:
            return f"take {take + 1} has not been recorded; run with --record and the same --repeat", ""
        if not (unused := [each for each in of_this_take if each not in recording.used]):
            return "there is a call beyond those recorded; run with --record", ""
        nearest = max(unused, key=lambda each: difflib.SequenceMatcher(None, each.lines, request.lines).ratio())
        diff = difflib.unified_diff(nearest.lines, request.lines, "recorded", "now", n=1, lineterm="")
        return "a prompt has changed; run with --record", "\n".join(islice(diff, MOST_DIFF_LINES))


class TapedLookups:
    """A result whose sources have changed makes the take stale, but is still used, so that the rules get checked."""

    def __init__(self, tape: Tape, page: RulesPage, settings: Settings) -> None:
        self._tape, self._recording, self._page, self._settings = tape, tape.recording, page, settings

    def search(self, slug: str, question: str, k: int, role: str | None) -> list[Passage]:
        searches = self._recording.searches
        rules = digest([section.model_dump() for section in self._page.sections_for(role)])
        search = next((s for s in reversed(searches) if (s.question, s.k, s.role) == (question, k, role)), None)
        if (live := self._tape.live) and (search is None or search.rules != rules):
            passages = self._ask(lambda: live.lookups.search(slug, question, k, role))
            found = tuple(Source(heading=each.heading, text=each.text, source=each.source) for each in passages)
            searches.append(search := Search(question=question, k=k, role=role, rules=rules, found=found))
            self._recording.save()
        if search is None:
            self._tape.lack(f"the search for “{question}” is not in the recording; run with --record")
        if search.rules != rules:
            self._tape.note(f"the rules page {slug}.md has changed since it was searched; run with --record")
        self._recording.used.append(search)
        return [Passage(game=slug, **source.model_dump()) for source in search.found]

    def own_background(self, slug: str, moment: str, known: Sequence[Passage]) -> list[Passage]:
        """Nothing: a recording must not depend on the texts that one user has added."""
        return []

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]:
        return self._sorting(line, moves, [risky, self._general_examples], lambda live: live.sort(line, moves, risky))

    def liken(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
        return self._sorting(text, examples, None, lambda live: live.liken(text, examples))

    def nearness(self, text: str, others: Sequence[str]) -> list[float]:
        def look_up(live: Lookups) -> dict[str, float]:
            return {str(place): each for place, each in enumerate(live.nearness(text, others))}

        return [*self._sorting(text, {f"{len(others)} texts": others}, None, look_up).values()]

    def recall(self, table: str, moment: str, texts: Sequence[str], k: int) -> dict[int, float]:
        def look_up(live: Lookups) -> dict[str, float]:
            try:
                return {str(place): nearness for place, nearness in live.recall(table, moment, texts, k).items()}
            finally:
                live.forget(table)

        found = self._sorting(moment, {f"{len(texts)} memories": texts}, k, look_up)
        return {int(place): nearness for place, nearness in found.items()}

    def closest(self, book: str, moment: str, texts: Sequence[str]) -> tuple[int, float]:
        return max(enumerate(self.nearness(moment, texts)), key=lambda pair: pair[1])

    def memorise(self, table: str, texts: Sequence[str]) -> None:
        """Nobody is waiting, so recall can embed them when it needs them."""

    def forget(self, table: str) -> None:
        """A recording keeps no vectors."""

    def _sorting(
        self,
        line: str,
        among: Mapping[str, Sequence[str]],
        besides: object,
        look_up: Callable[[Lookups], dict[str, float]],
    ) -> dict[str, float]:
        sortings, examples = self._recording.sortings, digest([besides, [[*lines] for lines in among.values()]])
        alike = [each for each in sortings if (each.line, each.among) == (line, tuple(among))]
        sorting = next((each for each in alike if each.examples == examples), None)
        if (live := self._tape.live) and sorting is None:
            shares = self._ask(lambda: look_up(live.lookups))
            sortings.append(sorting := Sorting(line=line, among=tuple(among), examples=examples, shares=shares))
            self._recording.save()
        if sorting is None:
            if not alike:
                self._tape.astray = True
                self._tape.lack(f"the referee's reading of “{line}” is not in the recording; run with --record")
            self._tape.note("the referee's example lines have changed; run with --record")
            sorting = alike[-1]
        self._recording.used.append(sorting)
        return dict(sorting.shares)

    def _ask(self, look_up: Callable[[], Any]) -> Any:
        try:
            return look_up()
        except NarratorError as error:
            self._tape.astray = True
            self._tape.lack(f"a look-up failed, so the recording stops here. {error}")

    @cached_property
    def _general_examples(self) -> list[list[str]]:
        folders = filter(None, [BUNDLED, self._settings.prompts_dir])
        files = {path.stem: path for folder in folders for path in files_in(folder / "referee", [".txt"])}
        texts = ([line.strip() for line in read_text(path).splitlines()] for path in files.values())
        return [[line for line in text if line and not line.startswith("#")] for text in texts]


def digest(data: object) -> str:
    return f"sha256:{sha256(ascii(data).encode()).hexdigest()[:12]}"
