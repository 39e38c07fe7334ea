"""How a page asks to have something done. Each action, in the `_actions` modules, hands on to the table, which decides.

A reply may hold `enter` (a token to go to), `show` (HTML for a dialog), `fill` (text for the form that asked),
`report` (HTML for that form), `file` (a download, in base64) or `readings` (HTML that asks what a typed line meant).
"""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, validate_call

from narrator.errors import NarratorError
from narrator.ui.visit import Visit, Where

Reply = dict[str, str]
Handler = TypeVar("Handler", bound=Callable[..., Reply | None])

ACTIONS: dict[str, Callable[..., Reply | None]] = {}


class Doing(BaseModel):
    where: Where = Where()
    do: str
    args: dict[str, Any] = {}


def act(visit: Visit, doing: Doing) -> Reply:
    if doing.do not in ACTIONS:
        return {"refusal": "This page is out of date. Reload it."}
    try:
        return ACTIONS[doing.do](visit, **doing.args) or {}
    except NarratorError as refusal:
        return {"refusal": str(refusal)}
    except ValidationError as error:
        mistake = error.errors()[0]
        return {"refusal": f"{mistake['loc'][0] if mistake['loc'] else doing.do}: {mistake['msg']}."}


def action(handler: Handler) -> Handler:
    ACTIONS[handler.__name__] = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(handler)
    return handler
