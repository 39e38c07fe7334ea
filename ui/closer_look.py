"""The dialogs about one message: its tools, what went into it, and the old line that a branch's mark holds.

They are drawn with each frame, so that a passage which is struck leaves them too.
"""

from collections.abc import Sequence

from narrator.table import Guest, Message, Screen
from narrator.ui.markup import render


def dialog(guest: Guest, screen: Screen, shown: Sequence[Message], panel: str) -> str:
    """`panel` is a dialog's kind and a message's id, such as `trust-12`."""
    kind, _, number = panel.partition("-")
    message = next((each for each in shown if str(each.id) == number), None)
    if message is None:
        return ""
    if kind == "passage" and message.kind == "narration":
        return render("passage_tools", panel=panel, it=message, screen=screen)
    if kind == "trust" and message.kind in ("narration", "answer"):
        return render("trust", panel=panel, it=message, exchanges=guest.replies.inspect(message.id))
    if kind == "branch" and message.branch:
        return render("old_line", panel=panel, it=message, messages=guest.old_line(message.id), screen=screen)
    return ""
