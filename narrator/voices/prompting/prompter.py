"""Fills a prompt from the templates and the look-ups, and sends it to the model."""

import time
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Self

from narrator.core.log import Source
from narrator.errors import NarratorError
from narrator.llm import Hangup, Headway, Model, open_model
from narrator.retrieval import Passage
from narrator.settings import Settings
from narrator.voices.prompting.lookups import LiveLookups, Lookups
from narrator.voices.prompting.templates import Templates

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage

Message = tuple[Literal["system", "user", "assistant"], str]
Purpose = Literal[
    "narration",
    "retry",
    "beat",
    "stage",
    "judge",
    "ruling",
    "seat",
    "reply",
    "rules",
    "ideas",
    "chronicle",
    "rehearsal",
    "learning",
]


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
    odds: Mapping[str, float] = field(default_factory=dict)
    """The likeliest first tokens and their probabilities, if they were asked for and the server tells."""

    def take_in(self, chunk: "AIMessage") -> str:
        if usage := chunk.usage_metadata:
            self.prompt_tokens, self.written_tokens = usage["input_tokens"], usage["output_tokens"]
        self.fresh_tokens = chunk.response_metadata.get("fresh_tokens", self.fresh_tokens)
        self.odds = chunk.response_metadata.get("odds", self.odds)
        self.reply += chunk.text
        return chunk.text


@dataclass
class Prompter:
    model: Model
    lookups: Lookups
    templates: Templates = field(default_factory=Templates)
    on_call: Callable[[Call], object] = lambda call: None
    before_call: Callable[[], object] = lambda: None
    """May refuse the call by raising."""
    follow: Callable[[Call], Callable[[Headway], object]] = lambda call: lambda headway: None
    """Told of a call as it begins. Gives what is to be told how far along it is."""
    take: int = 0
    """Varies the model's seed and nothing else, to sample another reply to the same prompt."""
    hears_out: bool = False
    """Read each reply to its end even when no more is wanted, for the whole draft and its token counts."""
    caller: str = ""
    """The table that it works for. Tables take turns at the model."""
    hangup: Hangup | None = None
    """Ends its calls from another thread."""

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        return cls(open_model(settings), LiveLookups(settings), Templates(settings.prompts_dir))

    def working_for(self, table: str) -> Self:
        return replace(self, caller=table)

    def stream(self, purpose: Purpose, prompt: Prompt, *, seed: int, **options: Any) -> Generator[str]:
        """The reply, in pieces. Closing this stops the model, which an output parser in the chain would prevent."""
        return self._stream(Call(purpose, []), prompt, seed=seed, **options)

    def weigh(self, purpose: Purpose, prompt: Prompt, *, max_tokens: int = 1, **options: Any) -> Call:
        """A reply of a word or so, with its `odds`. It may be asked for while a stream is open."""
        call = Call(purpose, [])
        "".join(self._stream(call, prompt, seed=0, max_tokens=max_tokens, temperature=0, odds=True, **options))
        return call

    def _stream(self, call: Call, prompt: Prompt, *, seed: int, **options: Any) -> Generator[str]:
        from narrator.voices.prompting.chains import conversation

        self.before_call()
        messages: list[Message] = []
        call.messages, started = messages, time.perf_counter()
        options["on_headway"] = self.follow(call)
        background = call.purpose in ("chronicle", "rehearsal")
        model = self.model.chat(
            seed=seed + self.take, caller=self.caller, background=background, hangup=self.hangup, **options
        )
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
