"""Calls to one model on one server, which try again and learn the server's ways as they go."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import replace

from narrator.llm.client.dialect import Dialect
from narrator.llm.client.endpoint import Endpoint
from narrator.llm.client.faults import Cause, Fault
from narrator.llm.client.hangup import current_line
from narrator.llm.client.reply import Ending, Reading
from narrator.llm.client.request import Body, fewest_tokens_in, most_tokens_in, opening_of
from narrator.llm.client.servers import Kind

LEAST_KEPT = 1024  # Tokens. No server cuts a prompt to fewer, so a lower count has only left out what was cached.
LONGEST_TOKEN = 6  # Characters, taken over a whole reply.


class Connection:
    """It raises only `ModelError`."""

    def __init__(self, endpoint: Endpoint, name: str, kind: Kind, *, attempts: int = 3) -> None:
        self.name, self.kind = name, kind
        self._endpoint, self._attempts = endpoint, attempts
        self._dialect = Dialect(kind=kind)
        self._trusted: set[str] = set()
        """Models that have finished a reply with no unannounced thinking in it."""
        self._thinks_unannounced = False

    def reply(self, request: Body, *, whole: bool) -> Generator[str | Ending]:
        """The words of a reply as they come (or in one piece, if `whole`), then its ending.

        A call is tried again only while none of its words have been handed on.
        """
        try:
            yield from self._attempts_at({"stream_options": {"include_usage": True}, **request}, whole=whole)
        except Fault as fault:
            current_line().check()
            raise self._endpoint.explain(fault) from None

    def close(self) -> None:
        self._endpoint.close()

    def _attempts_at(self, request: Body, *, whole: bool) -> Iterator[str | Ending]:
        dialect, failures, line = self._dialect_for(request), 0, current_line()
        while True:
            line.check()
            limit = request["max_tokens"] + dialect.room
            reading = Reading(
                opening_of(request), limit=limit, whole=whole, is_trusted=self._trusts, on_headway=line.on_headway
            )
            try:
                yield from self._attempt(request, dialect, reading)
                return
            except Fault as fault:
                if reading.has_spoken:
                    raise
                if mended := dialect.mended(request, fault):
                    dialect = mended
                    continue
                failures += 1
                if (pause := fault.pause_before_retry(failures)) is None or failures >= self._attempts:
                    raise
                line.pause(pause)

    def _dialect_for(self, request: Body) -> Dialect:
        dialect, context = self._dialect, self._endpoint.context
        if not self._trusted and not self.kind.hides_thinking:  # An opening could land inside the model's thinking.
            dialect = replace(dialect, kind=replace(self.kind, continues=False))
        if not self.kind.may_cut:
            return dialect
        loaded = None
        with suppress(Fault, LookupError, TypeError, ValueError):  # An older release has no such route.
            loaded = self.kind.context_of(self._endpoint.get, self.name)
        if loaded and loaded < min(context, most_tokens_in(request)):
            raise Fault(Cause.SMALL_CONTEXT, tokens=loaded)
        return dialect.within(loaded or context, request)

    def _attempt(self, request: Body, dialect: Dialect, reading: Reading) -> Iterator[str | Ending]:
        body = dialect.body(request)
        try:
            with closing(self._endpoint.chunks(self.name, body)) as chunks:
                yield from reading.words(chunks)
            self._check_the_prompt_was_read(request, reading.ending)
            if not reading.has_spoken:
                self._check_what_was_held(request, dialect, reading)
        finally:
            self._thinks_unannounced |= reading.thinking.was_unannounced
            if reading.has_thought:
                self._dialect = replace(self._dialect, thinks=True)
            if reading.has_spoken or reading.held:
                self._dialect = self._dialect.having_learnt(dialect)
        if reading.speaker and reading.ending.finish_reason == "stop" and "response_format" not in body:
            self._trusted.add(reading.speaker)  # A schema proves nothing, since it leaves no room to think.
        if reading.held:
            yield reading.held
        yield reading.ending

    def _trusts(self, speaker: str) -> bool:
        """Whether words can be shown before the end, with no closing tag to come that makes thinking of them."""
        return not self._thinks_unannounced and (self.kind.hides_thinking or speaker in self._trusted)

    def _check_the_prompt_was_read(self, request: Body, ending: Ending) -> None:
        if self.kind.may_cut and LEAST_KEPT <= (ending.prompt_tokens or 0) < fewest_tokens_in(request):
            raise Fault(Cause.CUT, tokens=ending.prompt_tokens or 0)

    def _check_what_was_held(self, request: Body, dialect: Dialect, reading: Reading) -> None:
        words, limit = reading.held, request["max_tokens"]
        if reading.ending.finish_reason != "length":
            if not words.strip():
                raise Fault(Cause.EMPTY)
        elif not words.strip() or (reading.has_thought and (not dialect.room or len(words) < limit)):
            raise Fault(Cause.SPENT)
        elif reading.thinking.hold and not reading.has_thought and not words.startswith(("{", "```")):
            if self._thinks_unannounced:
                raise Fault(Cause.SPENT)
            if not dialect.room or len(words) > limit * LONGEST_TOKEN:
                raise Fault(Cause.MAY_BE_THINKING)
