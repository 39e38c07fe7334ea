"""What the voices are given of a table: its story, and a prompter that counts what they spend."""

from collections.abc import Callable
from dataclasses import replace

from narrator.core import Line, Offer
from narrator.errors import NarratorError
from narrator.llm import Headway
from narrator.table.state import spending
from narrator.table.state.activity import Activity
from narrator.table.state.kits import kit_of
from narrator.table.state.party import Party
from narrator.table.state.table import Table
from narrator.voices.guard.checks import Guard
from narrator.voices.prompting.prompter import Call, Prompter
from narrator.voices.prompting.story import Story, tokens


def story_of(table: Table) -> Story:
    party = table.party
    return Story(
        table=table.id,
        game=table.begun.game if table.begun else table.rules(names={}),
        page=table.page,
        log=table.log,
        seed=party.seed,
        lines=party.subjects("line"),
        veils=party.subjects("veil"),
        world=party.world,
        characters=party.characters,
        kit=kit_of(table),
        sidekicks=party.sidekicks_among(table.begun.game.players if table.begun else ()),
    )


def names_a_limit(party: Party, text: str) -> bool:
    guard = Guard(limits=[limit.subject for limit in party.limits], narrating=False)
    return bool(party.limits) and any(objection.check == "limits" for objection in guard.objections(text))


def within_limits(party: Party, offer: Offer) -> Offer:
    """Without the examples that it would suggest against a line or a veil."""
    fields = {
        name: replace(field, examples=[each for each in field.examples if not names_a_limit(party, each)])
        for name, field in offer.fields.items()
        if isinstance(field, Line) and party.limits
    }
    return replace(offer, fields={**offer.fields, **fields}) if fields else offer


def used(call: Call) -> tuple[int, int]:
    """Tokens read and written. A server counts them only at a reply's end, so those of one cut short are estimated."""
    if call.prompt_tokens is not None:
        return call.prompt_tokens, call.written_tokens or 0
    return sum(tokens(text) for _, text in call.messages) if call.reply else 0, tokens(call.reply)


def metered(prompter: Prompter, table: Table, calls: list[Call] | None = None) -> Prompter:
    """The prompter at work for this table. Each call is followed, counted, and added to `calls`."""

    def require_tokens() -> None:
        if reason := spending.why_capped(table):
            raise NarratorError(reason)

    def follow(call: Call) -> Callable[[Headway], None]:
        activity = Activity(call.purpose)

        def note(headway: Headway) -> None:
            activity.read, activity.writing = headway.read, headway.writing
            if call.purpose != "judge":  # It is part of the call whose words it judges, and would only redraw pages.
                table.changed()

        table.unsaved.activities[id(call)] = activity
        note(Headway())
        return note

    def count(call: Call) -> None:
        with table.lock:
            table.unsaved.activities.pop(id(call), None)
            table.unsaved.tokens += sum(used(call))
        if calls is not None:
            calls.append(call)
        prompter.on_call(call)

    return replace(prompter.working_for(table.id), before_call=require_tokens, follow=follow, on_call=count)
