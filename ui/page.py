"""The Gradio app: a chat, a composer, and HTML components that the page's scripts fill from each frame."""

import logging
from collections.abc import Callable
from typing import Any, cast

import gradio as gr
from pydantic import ValidationError
from starlette.requests import HTTPConnection

from narrator.ui import actions, library_actions, table_actions  # noqa: F401 (each registers its actions)
from narrator.ui.visit import Site, Visit, Where
from narrator.ui.watch import Asking, Watchers

_UNREADABLE = {"refusal": "That request cannot be read. Reload the page."}
_FAILED = {"refusal": "Something went wrong, and nothing was changed. The server's log says where."}

log = logging.getLogger(__name__)


def build_page(site: Site) -> gr.Blocks:
    watchers = Watchers()

    def visit(request: gr.Request, where: Where) -> Visit:
        # A server function asks for a `gr.Request`, and is given Starlette's own.
        return Visit(site, cast("HTTPConnection", request), where)

    async def watch(data: Any, request: gr.Request) -> dict[str, Any]:
        try:
            asking = Asking.model_validate(data)
        except ValidationError:
            return _UNREADABLE
        try:
            return await watchers.next_frame(visit(request, asking.where), asking)
        except Exception:  # Gradio would print the error's message, which may quote the story.
            log.exception("A page could not be drawn")
            return _FAILED
        finally:
            site.visited.set()

    def act(data: Any, request: gr.Request) -> actions.Reply:
        try:
            doing = actions.Doing.model_validate(data)
        except ValidationError:
            return _UNREADABLE
        try:
            return actions.act(visit(request, doing.where), doing)
        except Exception:
            log.exception("The action %s failed", doing.do)
            return _FAILED

    with gr.Blocks(title="Narrator", analytics_enabled=False, fill_width=True) as page, gr.Column(elem_id="app"):
        _region("bar")
        _region("page")
        with gr.Row(elem_id="table"):
            with gr.Column(elem_id="play", min_width=0):
                with gr.Column(elem_id="reel", min_width=0):
                    story = _story()
                    for name in ("lessons", "moves", "asking"):
                        _region(name)
                with gr.Column(elem_id="dock", min_width=0):
                    _region("aim")
                    composer = _composer()
            _region("side")
        for tab in site.tabs:
            with gr.Column(elem_id=f"tab-{tab.key}", elem_classes="host-tab"):
                tab.build(site)
        _region("dialogs")
        link = _component("link", "start({server, showStory: () => trigger('change')})", [watch, act])

        # These two run in the browser alone.
        link.change(None, outputs=story, js="() => [window.narrator.story()]", show_progress="hidden")
        composer.submit(None, js="() => { window.narrator.send() }", show_progress="hidden")
    # No event of ours waits in Gradio's queue, which would wake a thousand times a second. It has no setting for this.
    page._queue.sleep_when_free = page._queue.progress_update_sleep_when_free = 0.2
    built: gr.Blocks = page
    return built


def _story() -> gr.Chatbot:
    """Its messages are our own escaped HTML, so nothing in them may be read again as Markdown or LaTeX."""
    return gr.Chatbot(
        elem_id="story",
        label="The story",
        show_label=False,
        container=False,
        height=None,
        layout="panel",
        buttons=[],
        feedback_options=None,
        autoscroll=False,
        group_consecutive_messages=False,
        render_markdown=False,
        sanitize_html=False,
        latex_delimiters=[],
    )


def _composer() -> gr.Textbox:
    return gr.Textbox(elem_id="composer", label="Your message", show_label=False, max_lines=6, submit_btn="Send")


def _region(name: str) -> gr.HTML:
    return _component(name, f"mount('{name}', element)")


def _component(name: str, call: str, server_functions: list[Callable[..., Any]] | None = None) -> gr.HTML:
    return gr.HTML(
        elem_id=name,
        elem_classes="region",
        html_template="",
        apply_default_css=False,
        js_on_load=f"import(new URL('ui/js/main.js', document.baseURI)).then((main) => main.{call})",
        server_functions=server_functions,
    )
