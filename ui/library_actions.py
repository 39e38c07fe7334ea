"""Opening, resuming and deleting tables, and the host's other business in the library."""

from contextlib import suppress

from narrator.library.blame import Crashed
from narrator.table.commands.hosting import Begin, NameSave
from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import Visit


@action
def open_table(visit: Visit, slug: str, name: str = "", quick: bool = False) -> Reply:
    host = visit.lobby.open(slug, name=name)
    if quick:
        with suppress(Crashed):  # The table says where and why.
            host.send(Begin(quick=True))
    return {"enter": host.token}


@action
def play_another(visit: Visit, slug: str) -> Reply:
    return {"enter": visit.lobby.play_another(visit.client, slug).token}


@action
def play_on(visit: Visit) -> Reply:
    return {"enter": visit.lobby.play_on(visit.client).token}


@action
def resume(visit: Visit, table: str) -> Reply:
    return {"enter": visit.lobby.resume(table).token}


@action
def rename_save(visit: Visit, table: str, title: str) -> None:
    visit.lobby.resume(table).send(NameSave(title=title))


@action
def delete(visit: Visit, table: str) -> None:
    visit.lobby.delete(table)


@action
def remove_text(visit: Visit, name: str, slug: str) -> None:
    visit.index.remove(name, slug)


@action
def preview_rules(visit: Visit, slug: str) -> Reply:
    page = visit.lobby.catalogue.page(slug)
    stated = [each for each in visit.lobby.catalogue.rules(slug).stated() if each.role is None]
    return {"show": render("rules", page=page, sections=page.sections_for(None), heading="", stated=stated, rule=None)}
