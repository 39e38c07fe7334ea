"""What the host takes away from a table: the whole save."""

from functools import partial
from typing import Any

from narrator.store import transfer
from narrator.table.commands.command import Command, Reply, Sender
from narrator.table.state import posting
from narrator.table.state.party import Party
from narrator.table.state.table import Table

EXPORTED = "The host exported this game's save, which holds every seat's secrets."


class ExportSave(Command, may="host"):
    """Everything but the links. A group whose game is unfinished is told."""

    def run(self, by: Sender) -> Reply:
        data = transfer.pack(by.table.store, by.table.id, partial(_for_export, by.table), by.table.rules.own_texts)
        if by.table.keeps_secrets_from_its_host:
            posting.notice(by.table, EXPORTED)
        return Reply(data=data)


def _for_export(table: Table, saved: dict[str, Any]) -> dict[str, Any]:
    links: dict[str, Any] = {"invitation": True, "sequel": True, "people": {"__all__": {"secret"}}}
    party = Party.model_validate(saved)
    party.clock = table.party.clock.model_copy()
    party.clock.read(table.wall())
    return party.model_dump(mode="json", exclude=links)
