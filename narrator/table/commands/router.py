"""The one way in: who is this, has it come before, what does it mean, may they, are they within limits, then do it."""

from collections.abc import Callable
from contextlib import nullcontext

from narrator.table.commands import lines
from narrator.table.commands.allowance import Allowance
from narrator.table.commands.command import Command, Reply, Sender

MOST_REMEMBERED = 200


def route(sent: Command, identify: Callable[[], Sender], allowance: Allowance | None) -> Reply:
    by = identify()
    table, receipt = by.table, by.mark(sent.id)
    if receipt in table.pending.received:
        return Reply()
    # Reading a line takes a moment, so it is done before the table is held.
    understood = lines.understand(by, sent) if isinstance(sent, lines.SendLine) else lines.Understood(sent)
    if (command := understood.command) is None:
        return understood.reply
    with nullcontext() if command.slow else table.changing():
        by = identify()
        if receipt in table.pending.received:
            return Reply()
        by.require(command.may)
        if allowance and command.cost:
            allowance.spend(by.person.id, command.cost)
        if not command.slow:
            table.pending.hushes.pop(by.mark(), None)
        reply = understood.run(by)
        if sent.id and not command.slow and reply.state in ("done", "kept"):
            table.pending.received = [*table.pending.received, receipt][-MOST_REMEMBERED:]
    if command.erases:
        by.prompter.lookups.forget(table.id)
        table.store.scrub()
    return reply
