"""Reading one reply, in whichever of its many shapes a server sends it."""

import math
import re
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, field
from typing import Any

from narrator.llm.client.faults import Cause, Fault, complaint
from narrator.llm.client.opening import OpeningFilter
from narrator.llm.client.refusals import can_be_judged, is_refusal
from narrator.llm.client.request import Body
from narrator.llm.client.thinking import ThinkingFilter
from narrator.llm.status import Headway

LONGEST_REPLY = 200_000  # Characters, thinking included: a bound on servers that ignore `max_tokens`.
THINKING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "thinking")
OUT_OF_TOKENS = ("length", "model_length", "max_tokens")
BLOCKED = re.compile("content_filter|safety|recitation|prohibited|blocklist|spii|guardrail")


@dataclass
class Ending:
    """What a server says about a reply, besides its words."""

    finish_reason: str | None = None
    prompt_tokens: int | None = None
    written_tokens: int = 0
    fresh_tokens: int | None = None
    odds: dict[str, float] = field(default_factory=dict)


class Reading:
    """A reply's words, without its thinking or its opening.

    Its first sentence is held back, so that a refusal or a stub is never shown, and the call can still be made again.
    All of it is held if it is wanted `whole`, or unless it comes from a model that `is_trusted` to mark its thinking.
    """

    def __init__(
        self,
        opening: str = "",
        *,
        limit: float = math.inf,
        whole: bool = True,
        is_trusted: Callable[[str], bool] = lambda speaker: False,
        on_headway: Callable[[Headway], object] = lambda headway: None,
    ) -> None:
        self.ending = Ending()
        self.thinking = ThinkingFilter()
        self.speaker: str | None = None
        """The model that the server says is answering, which need not always be the same one."""
        self.held = ""
        self.has_spoken = False
        self._opening, self._whole, self._is_trusted = opening, whole, is_trusted
        self._repeated, self._limit = OpeningFilter(opening), limit
        self._on_headway = on_headway
        self._thought_apart = False
        self._refusal = ""
        self._length = 0
        self._tokens: list[Body] = []

    @property
    def has_thought(self) -> bool:
        return self._thought_apart or self.thinking.has_thought

    def words(self, chunks: Iterable[Body]) -> Generator[str]:
        """Those that can be shown as they come. The rest are left in `held`."""
        for chunk in chunks:
            had_begun = self._length > 0
            try:
                self._feed(self._text_of(chunk))
                read = _share_read(chunk.get("prompt_progress"))
            except (AttributeError, LookupError, TypeError):
                raise Fault(Cause.UNREADABLE) from None
            if not had_begun and (self._length or read is not None):
                self._on_headway(Headway(read=read, writing=self._length > 0))
            if self._length > LONGEST_REPLY:
                self.ending.finish_reason = "length"
                break
            if self.held and not self._whole and (self.has_spoken or can_be_judged(self.held)):
                self._check_for_refusal()
                words, self.held, self.has_spoken = self.held, "", True
                yield words
        self._finish()

    def _feed(self, text: str) -> None:
        before, words = self.thinking.took_back, self.thinking.feed(text)
        if self.thinking.took_back > before:
            if self.has_spoken:
                raise Fault(Cause.WAS_THINKING)
            self.held, self._repeated = "", OpeningFilter(self._opening)
        self.held += self._repeated.feed(words)

    def _finish(self) -> None:
        if self._refusal:
            raise Fault(Cause.REFUSAL, self._refusal)
        if self.ending.finish_reason is None:
            raise Fault(Cause.DROPPED)
        self.held += self._repeated.feed(self.thinking.finish()) + self._repeated.finish()
        self._check_for_refusal()
        self.ending.odds = self._odds()

    def _check_for_refusal(self) -> None:
        if not self.has_spoken and is_refusal(self.held):
            raise Fault(Cause.REFUSAL)

    def _text_of(self, chunk: Body) -> str:
        self._count(chunk.get("usage") or {}, chunk.get("timings") or {})
        if chunk.get("done") and self.ending.finish_reason is None:
            self.ending.finish_reason = "length" if self.ending.written_tokens >= self._limit else "stop"
        choice = (chunk.get("choices") or [{}])[0]
        self._note_finish(choice)
        delta = choice.get("delta") or choice.get("message") or {}
        parts = delta.get("content") or ""
        parts = parts if isinstance(parts, list) else [parts]
        text = "".join(map(_text_of_part, parts))
        apart = [*map(delta.get, THINKING_FIELDS), *(part for part in parts if _is_thought(part))]
        self._thought_apart |= any(apart)
        self._refusal += delta.get("refusal") or ""
        self._length += len(text) + sum(isinstance(each, str) and len(each) for each in apart)
        self._tokens += (choice.get("logprobs") or {}).get("content") or []
        if text and self.speaker is None:
            self.speaker = f"{chunk.get('model')} {chunk.get('provider')}"
            self.thinking.hold = not self._is_trusted(self.speaker)
        return text

    def _note_finish(self, choice: Body) -> None:
        reason = (choice.get("finish_reason") or "").casefold()
        if reason == "error" or choice.get("error"):
            raise complaint(choice.get("error"))
        if reason == "refusal":
            raise Fault(Cause.REFUSAL, self._refusal)
        if BLOCKED.search(reason):
            raise Fault(Cause.MODERATION, choice["finish_reason"])
        if reason not in ("", "null"):
            self.ending.finish_reason = "length" if reason in OUT_OF_TOKENS else "stop"

    def _count(self, usage: Body, timings: Body) -> None:
        ending = self.ending
        if (read := usage.get("prompt_tokens")) is not None:
            ending.prompt_tokens, ending.written_tokens = read, usage.get("completion_tokens") or 0
            ending.fresh_tokens = read - ((usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0)
            unseen = (usage.get("total_tokens") or 0) - read - ending.written_tokens  # Gemini's only sign of thinking.
            counted = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
            self._thought_apart |= unseen > 0 or bool(counted)
        ending.fresh_tokens = timings.get("prompt_n", ending.fresh_tokens)  # llama.cpp's own count

    def _odds(self) -> dict[str, float]:
        """Those of the token that the words begin with, which follows any thinking."""
        start = "".join(each.get("token") or "" for each in self._tokens).rfind(self.held.strip())
        if start < 0 and self.has_thought:
            return {}
        for each in self._tokens:
            if (start := start - len(each.get("token") or "")) < 0:
                likeliest = [other for other in each.get("top_logprobs") or [] if other.get("logprob") is not None]
                return {other["token"]: math.exp(min(0, other["logprob"])) for other in reversed(likeliest)}
        return {}


def _share_read(progress: Body | None) -> float | None:
    """What llama.cpp counts as processed includes what it found in its cache."""
    if not progress or (fresh := progress["total"] - progress["cache"]) <= 0:
        return None
    return float(min(1, max(0, (progress["processed"] - progress["cache"]) / fresh)))


def _text_of_part(part: Any) -> str:
    return part if isinstance(part, str) else "" if _is_thought(part) else part.get("text") or ""


def _is_thought(part: Any) -> bool:
    return isinstance(part, dict) and bool(part.get("thought") or re.search("think|reason", part.get("type") or ""))
