"""One person's screen, written out to keep. In each form, what people and the model wrote stays text."""

import json
import re
from collections.abc import Callable, Iterator
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from narrator.table.screen import Message, Screen, SeatView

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
    source = files("narrator.table").joinpath("storybook.html").read_text("utf-8")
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
    return "".join(f"{json.dumps(line)}\n" for line in (about, *map(_record, _settled(screen))))


FORMS: dict[str, tuple[str, Callable[[Screen], str]]] = {
    "md": ("text/markdown", as_markdown),
    "html": ("text/html", as_html),
    "jsonl": ("application/jsonl", as_json_lines),
}
"""The media type and the writer, by a file's suffix."""


def _settled(screen: Screen) -> list[Message]:
    told = (each for each in screen.story if each.kind != "struck" and each.state not in ("waiting", "streaming"))
    return [each for each in told if each.chip or _words(each)]


def _story(screen: Screen) -> list[Message]:
    return [each for each in _settled(screen) if each.channel in ("story", "whisper") or each.branch]


def _words(message: Message) -> str:
    return f"{message.text} {message.stand_in}".strip()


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
        yield from map(_plain, _words(message).splitlines())


def _plain(text: str) -> str:
    """On one line, with whatever Markdown would act on escaped."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
