"""What a page at a table asks for that takes more than a command: dialogs, downloads, and letting others in."""

import sys
from base64 import b64encode
from typing import Any

from narrator.errors import NarratorError
from narrator.table.commands.hosting import Invite, NewLink
from narrator.table.commands.keepsakes import ExportSave
from narrator.table.state import odds
from narrator.table.views import storybook
from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.sharing import Network
from narrator.ui.visit import Visit


@action
def join(visit: Visit, name: str) -> Reply:
    return {"enter": visit.site.lobby.join(visit.where.invitation, name).token}


@action
def read_rules(visit: Visit, heading: str = "", rule: str | None = None) -> Reply:
    page, rules, seat = visit.client.screen(most=1).page, visit.client.table.rules, visit.client.seat
    role = rules.role(seat).key if seat and visit.client.table.match else None
    stated = [each for each in rules.stated() if each.role in (None, role)]
    return {"show": render("rules", page=page, sections=page.sections, heading=heading, stated=stated, rule=rule)}


@action
def rule_of_roll(visit: Visit, roll: str, rule: str = "") -> Reply:
    """The rules, open at the one that a roll names or else at the part that is nearest in meaning to its working."""
    if any(each.key == rule for each in visit.client.table.rules.stated()):
        return read_rules(visit, rule=rule)
    found = visit.client.prompter.sources(visit.client.table.page.slug, roll, 1)
    return read_rules(visit, found[0].heading if found else "")


@action
def work_out_odds(visit: Visit, offer: str, values: dict[str, Any]) -> Reply:
    table, seat = visit.client.table, visit.client.seat or ""
    with table.lock:
        return {
            "report": render("odds", chance=odds.of_move(table, seat, seat, table.match.offer(seat, offer), values))
        }


@action
def export_story(visit: Visit, form: str) -> Reply:
    return _download(visit, form, storybook.export(visit.client.screen(most=sys.maxsize), form))


@action
def export_save(visit: Visit) -> Reply:
    return _download(visit, "save", visit.client.send(ExportSave()).data)


@action
def invite(visit: Visit, network: Network) -> None:
    visit.client.send(Invite())
    if network not in visit.site.sharing.urls:
        visit.sharing.open(network)


@action
def stop_sharing(visit: Visit, network: Network) -> None:
    visit.sharing.shut(network)


@action
def new_link(visit: Visit, person: str) -> Reply:
    client, urls = visit.client, visit.site.sharing.urls
    if client.person.host and not urls:
        raise NarratorError("Nobody else can reach this table just now. Choose a way in under Invite first.")
    token = client.send(NewLink(person=person)).text
    return {"show": render("new_link", name=client.table.party.person(person).name, token=token, urls=urls)}


def _download(visit: Visit, form: str, data: bytes) -> Reply:
    """It goes back in the reply to the seat that asked, so there is no address to fetch it from."""
    return {"filename": storybook.filename(visit.client.table, form), "file": b64encode(data).decode()}
