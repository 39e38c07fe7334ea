"""A table's running total of tokens, and its cap."""

from narrator.table.state.table import Table


def total(table: Table) -> int:
    with table.lock:
        return table.party.tokens + table.unsaved.tokens


def why_capped(table: Table) -> str:
    cap = table.party.token_cap
    if cap is None or total(table) < cap:
        return ""
    return f"This table has reached its cap of {cap:,} tokens, so it goes on in plain sentences. The host can raise it."
