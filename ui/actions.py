"""How a page asks to have something done: one of the table's commands, or an action in the `_actions` modules.

A reply may hold `enter` (a token to go to), `show` (HTML for a dialog), `open` (a panel), `fill` (text for the form
that asked), `report` (HTML for that form), `file` (a download, in base64) or `readings` (HTML that asks about a line).
"""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, validate_call

from narrator.errors import NarratorError
from narrator.table.commands.command import BY_NAME
from narrator.table.commands.lines import LABELS
from narrator.ui.markup import render
from narrator.ui.visit import Visit, Where

Reply = dict[str, str]
Handler = TypeVar("Handler", bound=Callable[..., Reply | None])

ACTIONS: dict[str, Callable[..., Reply | None]] = {}


class Doing(BaseModel):
    where: Where = Where()
    do: str
    id: str = ""
    args: dict[str, Any] = {}


def act(visit: Visit, doing: Doing) -> Reply:
    try:
        if doing.do in ACTIONS:
            return ACTIONS[doing.do](visit, **doing.args) or {}
        if doing.do not in BY_NAME:
            return {"refusal": "This page is out of date. Reload it."}
        client = visit.client
        reply = client.send(BY_NAME[doing.do].model_validate({**doing.args, "id": doing.id}))
        asking = render("readings", reply=reply, labels=LABELS) if reply.state in ("held", "unsure") else ""
        return {
            key: value for key, value in {"readings": asking, "fill": reply.text, "open": reply.panel}.items() if value
        }
    except NarratorError as refusal:
        return {"refusal": str(refusal)}
    except ValidationError as error:
        mistake = error.errors()[0]
        return {"refusal": f"{mistake['loc'][0] if mistake['loc'] else doing.do}: {mistake['msg']}."}


def action(handler: Handler) -> Handler:
    ACTIONS[handler.__name__] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)
    return handler
