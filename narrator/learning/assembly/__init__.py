"""From an outline to a rulebook. Only this code writes rules: the text and the model supply numbers and names."""

from typing import Any

from narrator.learning.assembly.draft import Draft
from narrator.learning.assembly.ending import end
from narrator.learning.assembly.playing import play
from narrator.learning.assembly.setting_up import set_up
from narrator.learning.outline import Outline
from narrator.learning.text import GameText

_IDLE_WHEN_EMPTY = ("state", "terms", "tables", "begin", "help", "asks", "do", "risky", "setup")


def assembled(outline: Outline, text: GameText) -> Draft:
    draft = Draft(outline.in_force())
    set_up(draft)
    play(draft, text)
    end(draft)
    if draft.rows:
        draft.data["sheet"].append({"sheet": "{names[one]}", "for_each": {"one": "players"}, "rows": draft.rows})
    draft.data = _tidied(draft.data)
    return draft


def _tidied(data: Any) -> Any:
    """Without the keys that say nothing."""
    if isinstance(data, list):
        return [*map(_tidied, data)]
    if not isinstance(data, dict):
        return data
    return {key: _tidied(value) for key, value in data.items() if value or key not in _IDLE_WHEN_EMPTY}
