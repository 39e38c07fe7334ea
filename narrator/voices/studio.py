"""What every voice works with: the model, the templates and the look-ups."""

import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, Protocol, Self

from narrator.core.log import Source
from narrator.errors import NarratorError
from narrator.llm import Model, open_model
from narrator.retrieval import Passage, RulesIndex, shared_embedder
from narrator.retrieval.recall import Recall
from narrator.settings import Settings
from narrator.voices.likeness import liken
from narrator.voices.sorter import Sorter
from narrator.voices.templates import Templates

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage

Message = tuple[Literal["system", "user", "assistant"], str]
Purpose = Literal["narration", "retry", "ruling", "seat", "rules", "ideas", "chronicle", "rehearsal"]


class Lookups(Protocol):
    """All that rests on embeddings. They differ a little between processors, so an eval records what passes here."""

    def search(self, slug: str, question: str, k: int, role: str | None) -> list[Passage]: ...

    def own_background(self, slug: str, moment: str, known: Sequence[Passage]) -> list[Passage]: ...

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]: ...

    def liken(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]: ...

    def recall(self, table: str, moment: str, texts: Sequence[str], k: int) -> dict[int, float]: ...

    def memorise(self, table: str, texts: Sequence[str]) -> None: ...

    def forget(self, table: str) -> None: ...


class LiveLookups:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.index = RulesIndex(settings)
        self._recall = Recall(settings.data_dir / "recall", shared_embedder(), settings.chroma_url)
        # The same topics come up turn after turn.
        self._search = lru_cache(maxsize=1024)(lambda edition, *query: self.index.search(*query))

    def search(self, slug: str, question: str, k: int, role: str | None) -> list[Passage]:
        return [*self._search(self.index.edition(slug), slug, question, k, role)]

    def own_background(self, slug: str, moment: str, known: Sequence[Passage]) -> list[Passage]:
        return self.index.own_background(slug, moment, known)

    def sort(self, line: str, moves: Mapping[str, Sequence[str]], risky: str | None) -> dict[str, float]:
        return self._sorter.sort(line, moves, risky)

    def liken(self, text: str, examples: Mapping[str, Sequence[str]]) -> dict[str, float]:
        return liken(shared_embedder(), text, examples)

    def recall(self, table: str, moment: str, texts: Sequence[str], k: int) -> dict[int, float]:
        return {place: round(nearness, 3) for place, nearness in self._recall.nearest(table, moment, texts, k).items()}

    def memorise(self, table: str, texts: Sequence[str]) -> None:
        self._recall.memorise(table, texts)

    def forget(self, table: str) -> None:
        self._recall.forget(table)

    @cached_property
    def _sorter(self) -> Sorter:
        overrides = self._settings.prompts_dir
        return Sorter(shared_embedder(), overrides / "referee" if overrides else None)


@dataclass(frozen=True, slots=True)
class Prompt:
    """The names of two files in `prompts`, what fills them, and the turns that go between."""

    system: str
    user: str
    values: Mapping[str, object]
    history: Sequence[Message] = ()


@dataclass(slots=True)
class Call:
    """One request to the model, and as much of its reply as was read."""

    purpose: Purpose
    messages: Sequence[Message]
    reply: str = ""
    seconds: float = 0
    prompt_tokens: int | None = None
    fresh_tokens: int | None = None
    written_tokens: int | None = None

    def take_in(self, chunk: "AIMessage") -> str:
        if usage := chunk.usage_metadata:
            self.prompt_tokens, self.written_tokens = usage["input_tokens"], usage["output_tokens"]
        self.fresh_tokens = chunk.response_metadata.get("fresh_tokens", self.fresh_tokens)
        self.reply += chunk.text
        return chunk.text


@dataclass
class Studio:
    model: Model
    lookups: Lookups
    templates: Templates = field(default_factory=Templates)
    on_call: Callable[[Call], object] = lambda call: None
    before_call: Callable[[], object] = lambda: None
    """May refuse the call by raising."""
    take: int = 0
    """Varies the model's seed and nothing else, to sample another reply to the same prompt."""
    hears_out: bool = False
    """Read each reply to its end even when no more is wanted, for the whole draft and its token counts."""
    caller: str = ""
    """The table that it works for. Tables take turns at the model."""

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        return cls(open_model(settings), LiveLookups(settings), Templates(settings.prompts_dir))

    def working_for(self, table: str) -> Self:
        return replace(self, caller=table)

    def stream(self, purpose: Purpose, prompt: Prompt, *, seed: int, **options: Any) -> Generator[str]:
        """The reply, in pieces. Closing this stops the model, which an output parser in the chain would prevent."""
        from narrator.voices.chains import conversation

        self.before_call()
        messages: list[Message] = []
        call, started = Call(purpose, messages), time.perf_counter()
        background = purpose in ("chronicle", "rehearsal")
        model = self.model.chat(seed=seed + self.take, caller=self.caller, background=background, **options)
        chain = conversation(self.templates, prompt.system, prompt.user, messages.extend) | model
        try:
            with closing(chain.stream({"values": prompt.values, "history": [*prompt.history]})) as chunks:  # type: ignore[type-var]
                pieces = map(call.take_in, chunks)
                try:
                    yield from pieces
                except GeneratorExit:
                    if self.hears_out:
                        "".join(pieces)
        finally:
            call.seconds = time.perf_counter() - started
            self.on_call(call)

    def sources(self, slug: str, question: str, k: int, role: str | None = None) -> tuple[Source, ...]:
        found = self.lookups.search(slug, question, k, role)
        return tuple(Source(heading=each.heading, text=each.text, source=each.source) for each in found)

    def background(self, slug: str, topic: str) -> tuple[Source, ...]:
        """The public passage nearest to a topic. The story goes on without one if the search is not to be had."""
        try:
            return self.sources(slug, topic, 1)
        except NarratorError:
            return ()

    def own_background(self, slug: str, moment: str, known: Sequence[Source]) -> tuple[Source, ...]:
        """Likewise, a new passage from the user's own texts."""
        passages = [Passage(game=slug, **source.model_dump()) for source in known]
        try:
            found = self.lookups.own_background(slug, moment, passages)
        except NarratorError:
            return ()
        return tuple(Source(heading=each.heading, text=each.text, source=each.source) for each in found)
