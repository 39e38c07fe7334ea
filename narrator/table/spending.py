"""A table's running total of tokens, and its cap."""

from dataclasses import replace

from narrator.errors import NarratorError
from narrator.table.table import Table
from narrator.voices.story import tokens
from narrator.voices.studio import Call, Studio


def total(table: Table) -> int:
    with table.lock:
        return table.party.tokens + table.passing.tokens


def why_capped(table: Table) -> str:
    cap = table.party.token_cap
    if cap is None or total(table) < cap:
        return ""
    return f"This table has reached its cap of {cap:,} tokens, so it goes on in plain sentences. The host can raise it."


def used(call: Call) -> tuple[int, int]:
    """Tokens read and written. A server counts them only at a reply's end, so those of one cut short are estimated."""
    if call.prompt_tokens is not None:
        return call.prompt_tokens, call.written_tokens or 0
    return sum(tokens(text) for _, text in call.messages) if call.reply else 0, tokens(call.reply)


def metered(studio: Studio, table: Table, calls: list[Call] | None = None) -> Studio:
    """The studio at work for this table. Each call is counted, and added to `calls`."""

    def require_tokens() -> None:
        if reason := why_capped(table):
            raise NarratorError(reason)

    def count(call: Call) -> None:
        with table.lock:
            table.passing.tokens += sum(used(call))
        if calls is not None:
            calls.append(call)
        studio.on_call(call)

    return replace(studio.working_for(table.id), before_call=require_tokens, on_call=count)
