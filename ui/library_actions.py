"""Opening, resuming and deleting tables, and the host's other business in the library."""

from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import Visit


@action
def open_table(visit: Visit, slug: str, name: str = "", quick: bool = False) -> Reply:
    host = visit.lobby.open(slug, name=name)
    if quick:
        host.begin(quick=True)
    return {"enter": host.guest.token}


@action
def play_another(visit: Visit, slug: str) -> Reply:
    return {"enter": visit.lobby.play_another(visit.host, slug).guest.token}


@action
def resume(visit: Visit, table: str) -> Reply:
    return {"enter": visit.lobby.resume(table).guest.token}


@action
def delete(visit: Visit, table: str) -> None:
    visit.lobby.delete(table)


@action
def remove_text(visit: Visit, name: str, slug: str) -> None:
    visit.index.remove(name, slug)


@action
def preview_rules(visit: Visit, slug: str) -> Reply:
    page = visit.lobby.catalogue.page(slug)
    return {"show": render("rules", page=page, sections=page.sections_for(None), heading="")}
