"""The dialogs that quote the story: a message's tools, what went into it, a branch, and all that players wrote.

They are drawn with each frame, so that a passage which is struck leaves them too.
"""

from collections.abc import Sequence

from narrator.core.log import Telling
from narrator.table import Client, Message, Screen
from narrator.table.state import traces, writings
from narrator.table.views import messages
from narrator.ui.markup import render


def dialog(client: Client, screen: Screen, shown: Sequence[Message], panel: str) -> str:
    """`panel` is a dialog's kind and a message's id, such as `behind-12`, or else `writings`."""
    table, viewer = client.table, (client.person.id, screen.seat)
    kind, _, number = panel.partition("-")
    message = next((each for each in shown if str(each.id) == number), None)
    with table.lock:
        if panel == "writings":
            texts = {each.key: words for each, words in writings.known_to(table, *viewer)}
            return render("writings", texts=texts | table.party.world_texts)
        if message is None or screen.undos != table.undos:
            return ""
        if kind == "passage" and message.kind == "narration":
            return render("passage_tools", panel=panel, it=message, screen=screen)
        if kind == "behind" and message.kind in ("narration", "answer"):
            telling = table.entry(message.id).telling or Telling()
            exchanges = traces.exchanges(table.log, telling)
            return render("behind", panel=panel, it=message, objection=telling.objection, exchanges=exchanges)
        if kind == "branch" and message.branch:
            old = messages.old_line(table, message.id, *viewer)
            return render("old_line", panel=panel, it=message, messages=old, screen=screen)
    return ""
