"""One person's screen, written out to keep. In each form, what people and the model wrote stays text."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from narrator.core import Refused
from narrator.core.log import Entry
from narrator.plain import plain, plain_data
from narrator.table.state.table import Table
from narrator.table.views.messages import Message
from narrator.table.views.screen import Screen, SeatView

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]|^[-+=]|(?<=[0-9])[.)](?= |$)|:(?=//)|(?<=www)\.|@")


def as_markdown(screen: Screen) -> str:
    page = screen.page
    blocks = [f"# {_plain(page.title)}", _plain(page.pitch)]
    blocks.append("\n".join(f"- **{_plain(name)}**: {_plain(part)}" for name, part in _cast(screen)))
    for message in _story(screen):
        blocks.extend(_markdown_of(message))
    blocks += ["---", _plain(_colophon(screen))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def as_html(screen: Screen) -> str:
    source = files("narrator.table.views").joinpath("storybook.html").read_text("utf-8")
    engine = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return engine.from_string(source).render(
        page=screen.page, cast=_cast(screen), story=_story(screen), colophon=_colophon(screen), words=_words
    )


def as_json_lines(screen: Screen) -> str:
    """A line about the game, then one for each message. Unlike the other forms, it includes the table's own talk."""
    about = {
        "kind": "game",
        **screen.page.model_dump(include={"slug", "title", "author", "licence"}),
        "stage": screen.stage,
        "seat": screen.seat,
        "seats": [{"seat": each.seat, "name": each.name, "role": each.role, "ai": each.ai} for each in screen.seats],
        "winners": screen.winners,
    }
    return "".join(f"{json.dumps(plain_data(line))}\n" for line in (about, *map(_record, _settled(screen))))


def remains(log: Iterable[Entry]) -> str:
    """As Markdown, and only what everyone saw, since who sat where may be lost."""
    blocks = ["# What is left of the story"]
    for entry in log:
        event = entry.event
        if entry.channel == "story" and event.audience is None and not entry.struck and not entry.owed:
            words = entry.telling.shown if entry.telling else event.text
            message = Message(id=entry.id, kind="narration", text=words)
            if event.kind not in ("cue", "hush"):
                message = replace(message, kind=event.kind, name=entry.name, asked=event.asked, chip=event.chip)
            blocks.extend(_markdown_of(message) if words or event.chip else ())
    return "\n\n".join(filter(None, blocks)) + "\n"


FORMS: dict[str, Callable[[Screen], str]] = {"md": as_markdown, "html": as_html, "jsonl": as_json_lines}


def export(screen: Screen, form: str) -> bytes:
    if form not in FORMS:
        raise Refused(f"A story can be exported as {', '.join(FORMS)}.")
    return plain(FORMS[form](screen)).encode(errors="replace")


def filename(table: Table, form: str) -> str:
    return f"{table.page.slug}-{table.id[:6]}.{'narrator' if form == 'save' else form}"


def _settled(screen: Screen) -> list[Message]:
    told = (each for each in screen.story if each.kind != "struck" and each.state not in ("waiting", "streaming"))
    return [each for each in told if each.chip or _words(each)]


def _story(screen: Screen) -> list[Message]:
    return [each for each in _settled(screen) if each.channel in ("story", "whisper") or each.branch]


def _words(message: Message) -> str:
    return plain(f"{message.text} {message.stand_in}".strip() + f" {message.untold}").strip()


def _cast(screen: Screen) -> list[tuple[str, str]]:
    return [(each.name, _part(each)) for each in screen.seats if each.name]


def _part(seat: SeatView) -> str:
    if not seat.ai:
        return seat.role
    return "Played by the AI" if seat.role == seat.name else f"{seat.role}, played by the AI"


def _colophon(screen: Screen) -> str:
    page = screen.page
    viewer = next((each.name for each in screen.seats if each.seat == screen.seat), "the whole table")
    story = "The story" if screen.stage == "over" else "The story so far,"
    return f"{story} as {viewer} saw it. {page.title} is by {page.author} ({page.licence}). Played with Narrator."


def _record(message: Message) -> dict[str, object]:
    return {
        "kind": message.kind,
        "id": message.id,
        "channel": message.channel,
        "name": message.name,
        "text": _words(message),
        "asked": message.asked,
        "private_to": message.private_to,
        "edited_by": message.edited_by,
        "chip": message.chip and message.chip.model_dump(mode="json"),
    }


def _markdown_of(message: Message) -> Iterator[str]:
    name, words = _plain(message.name), _plain(_words(message))
    if message.private_to:
        yield f"*Seen only by {_plain(', '.join(message.private_to))}:*"
    if message.asked:
        yield f"*{_plain(message.asked)}*"
    if chip := message.chip:
        working = (message.name, message.text, ", ".join(map(str, chip.pieces)), chip.result)
        yield f"> {_plain(' · '.join(filter(None, working)))}"
    elif message.kind == "scene":
        yield f"## {words}"
    elif message.kind == "ending":
        yield from ("## The end", words)
    elif message.kind == "say" and name:
        yield f"**{name}:** {words}"
    elif message.kind in ("note", "fact"):
        yield f"> {words}"
    else:
        yield from filter(None, map(_plain, _words(message).splitlines()))


def _plain(text: str) -> str:
    """On one line, with whatever Markdown would act on escaped."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(plain(text).split()))
