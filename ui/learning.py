"""Add a game, for the host alone: paste its rules, see what was understood, correct that, and play."""

from typing import Annotated

import gradio as gr
from pydantic import Field

from narrator.learning import form
from narrator.learning.learned import why_left_out
from narrator.learning.text import MOST_CHARACTERS, MOST_WORDS, GameText
from narrator.retrieval import MAX_UPLOAD_BYTES, SUFFIXES
from narrator.ui.actions import Reply, action
from narrator.ui.markup import render
from narrator.ui.visit import HostTab, Site, Visit

Name = Annotated[str, Field(max_length=200)]
Values = Annotated[dict[Name, bool | Name], Field(max_length=2000)]


def _build(site: Site) -> gr.HTML:
    start = "import(new URL('ui/js/learning.js', document.baseURI)).then((learning) => learning.start(element))"
    return gr.HTML(elem_classes="region", html_template="", apply_default_css=False, js_on_load=start)


LEARNING = HostTab("learn", "Add a game", _build)


@action
def learning_desk(visit: Visit) -> Reply:
    """With `busy`, ask again soon."""
    job = visit.desk.job
    if job and job.learned:
        sections = [*form.sections(job.learned.outline)]
        return {
            "desk": render("learned", job=job.id, learned=job.learned, sections=sections, why_left_out=why_left_out)
        }
    if job and not job.refusal:
        return {"desk": render("learning_progress", job=job), "busy": "yes"}
    limits = {"most_words": MOST_WORDS, "most_characters": MOST_CHARACTERS, "most_bytes": MAX_UPLOAD_BYTES}
    return {"desk": render("learning", problem=job.refusal if job else "", suffixes=SUFFIXES, **limits)}


@action
def start_learning(visit: Visit, text: str, title: Name = "", author: Name = "", name: Name = "") -> Reply:
    visit.desk.start(GameText.read(text, name, title=title.strip(), author=author.strip()))
    return learning_desk(visit)


@action
def stop_learning(visit: Visit) -> Reply:
    visit.desk.clear()
    return learning_desk(visit)


@action
def correct_learning(visit: Visit, job: Name, values: Values) -> Reply:
    visit.desk.correct(job, values)
    return learning_desk(visit)


@action
def keep_learning(visit: Visit, job: Name, values: Values) -> Reply:
    slug = visit.desk.keep(job, values, visit.lobby.settings.games_folder)
    visit.lobby.reread(slug)
    visit.site.rankings.forget()
    return {"slug": slug}
