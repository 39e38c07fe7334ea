"""A game that has been learned: what is enforced, judged and left out, and its files."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from textwrap import shorten, wrap
from typing import Any

from narrator.errors import NarratorError
from narrator.evals.capture import scenario_of_steps
from narrator.evals.laws import playthrough
from narrator.evals.starter import OPENING_MOVES, slug_for
from narrator.evals.writing import as_yaml
from narrator.learning.outline import Outline
from narrator.learning.questions import Asked
from narrator.learning.text import GameText, Sentence
from narrator.learning.trial import Tried
from narrator.library.adding import free_slug, write_folder
from narrator.library.files import YamlFile
from narrator.library.pages import page_from
from narrator.library.rulebooks import game_from
from narrator.retrieval.orders import orders_in

OURS = "(Ours, not the text’s.)"
_OF_PLAY = r"\d|\b(?:players?|roll|dice|cards?|GM|tokens?)\b|:$"
_NEEDS_A_ROOM = (
    r"^(?:\w+ ){0,2}(?:stand|sit|lie down|walk|hold hands|lock arms|close your eyes|eat"
    r"|drink|wear|turn off the lights)\b"
    r"|\b(?:in a circle|eye contact|each other's eyes|physical contact|pencils?|jenga)\b"
)


@dataclass(frozen=True)
class Enforced:
    """One rule, as the rulebook states it."""

    key: str
    text: str
    cites: list[int]
    ours: list[str]
    """What in it we supplied."""
    all_ours: bool
    corrected: bool

    def __str__(self) -> str:
        marks = [OURS] if self.all_ours else [f"(Ours: {' '.join(self.ours)})"] if self.ours else []
        return " ".join([self.text, *marks, *["(Corrected by you.)"] * self.corrected])


@dataclass(frozen=True)
class Learned:
    text: GameText
    outline: Outline
    trial: Tried
    repairs: list[str] = field(default_factory=list)
    asked: list[Asked] = field(default_factory=list)
    problem: str = ""
    """Why the model could not be asked."""

    @cached_property
    def enforced(self) -> list[Enforced]:
        rules = []
        for rule in self.trial.book.stated():
            sources = self.trial.draft.sources.get(rule.key, [])
            cites = sorted({number for each in sources for number in each.cites})
            ours = [*dict.fromkeys(note for each in sources for note in each.ours), *self.trial.draft.ours[rule.key]]
            corrected = any(each.corrected for each in sources)
            rules.append(Enforced(rule.key, rule.text, cites, ours, not (cites or corrected), corrected))
        return rules

    @cached_property
    def fates(self) -> dict[int, str]:
        """For each sentence but the headings: enforced, judged or left out."""
        used = [each for sources in self.trial.draft.sources.values() for each in sources]
        settled = {number for each in used if not each.needs_judging for number in each.cites}
        settled -= {number for each in used if each.needs_judging for number in each.cites}
        return {
            each.number: "enforced" if each.number in settled else "left out" if why_left_out(each) else "judged"
            for each in self.text.sentences
            if not each.is_heading or each.number in settled
        }

    def sentences(self, fate: str) -> list[str]:
        return [self.text.sentences[number].text for number, its in self.fates.items() if its == fate]

    def report(self) -> dict[str, Any]:
        said = self.text.sentences
        return {
            "title": self.text.title,
            "author": self.text.author,
            "enforced": [*map(str, self.enforced)],
            "judged": self.sentences("judged"),
            "left_out": self.sentences("left out"),
            "sources": [
                {
                    "rule": each.text,
                    "cites": [said[number].text for number in each.cites],
                    "ours": each.ours or each.all_ours,
                }
                for each in self.enforced
            ],
            "asked": [vars(each) for each in self.asked],
            "repairs": self.repairs,
        }

    @property
    def rulebook(self) -> str:
        """Each part has its sentences above it."""
        plain = as_yaml(self.trial.draft.data)
        file, lines = YamlFile(Path(), plain), plain.split("\n")
        notes = {file.line_of(*each.key.split("/")) - 1: each for each in self.enforced}
        for at, rule in sorted(notes.items(), reverse=True):
            indent = " " * (len(lines[at]) - len(lines[at].lstrip()))
            quoted = " ".join(self.text.sentences[number].text for number in rule.cites)
            said = [f"From: {shorten(quoted, 300, placeholder=' …')}"] * bool(quoted)
            said += [OURS] if rule.all_ours else [f"Ours: {each}" for each in rule.ours]
            lines[at:at] = [f"{indent}# {line}" for each in said for line in wrap(_printable(each), 110 - len(indent))]
        return (
            f"# {_printable(self.text.title)}, by {_printable(self.text.author)}, as Narrator learned it.\n\n"
            + "\n".join(lines)
        )

    @property
    def page(self) -> str:
        text, seats = self.text, self.outline.seats
        story = [each for each in text.rules if not each.is_heading and len(each.text.split()) > 3]
        story = [each for each in story if self.fates[each.number] == "judged" and not each.find(_OF_PLAY)] or story
        premise = " ".join(each.text for each in story[:6]) or text.title
        warned = re.search(r"(?:content (?:warning|note)s?|\bCW): *([^\n!]{3,200})", text.body, re.IGNORECASE)
        front = {
            "title": text.title,
            "author": text.author,
            "licence": text.licence,
            "pitch": shorten(" ".join(each.text for each in story[:2]) or text.title, 160, placeholder=" …"),
            "players": f"{seats.fewest}-{seats.most}",
            "minutes": self.outline.clock.minutes if self.outline.clock and self.outline.clock.enforced else 30,
            "content_notes": [shorten(warned[1], 120)] if warned else ["not known"],
            "brief": shorten(premise, 450, placeholder=" …"),
        }
        head = "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in front.items())
        ours = [*dict.fromkeys(note for each in self.enforced for note in each.ours)]
        ours += ["The game ends when everyone agrees."] * any(each.key.endswith("agreement") for each in self.enforced)
        rulings = f"\n# Our rulings\n\nThese are Narrator’s, not the author’s. {' '.join(ours)}\n" * bool(ours)
        return f"---\n{head}---\n\n{_as_a_page(text.body)}\n{rulings}"

    def write(self, games_dir: Path) -> Path:
        """Into a new folder, which it gives. A name that is taken gets a number."""
        slug, page, rulebook = free_slug(games_dir, _slug(self.text.title)), self.page, self.rulebook
        page_from(Path(f"{slug}.md"), page)
        rules = game_from(YamlFile(Path(f"{slug}.yaml"), rulebook), slug)
        steps = playthrough(rules, rules.player_counts()[0], seed=1)[:OPENING_MOVES]
        scenario = scenario_of_steps(steps[0].before, steps)
        scenario.about = "The first moves of one game, as it was learned."
        texts = {f"{slug}.yaml": rulebook, f"{slug}-opening.yaml": as_yaml(scenario.as_data()), f"{slug}.md": page}
        write_folder(games_dir / slug, texts)
        return games_dir / slug


def why_left_out(sentence: Sentence) -> str:
    return sentence.aside or "it needs a room, not a screen" * bool(sentence.find(_NEEDS_A_ROOM))


def _slug(title: str) -> str:
    try:
        return slug_for(title)
    except NarratorError:  # A title of signs alone, or one that Windows keeps for itself.
        return "learned-game"


def _printable(text: str) -> str:
    return " ".join("".join(filter(str.isprintable, text)).split())


def _as_a_page(body: str) -> str:
    """Orders go in comments, which are kept and never searched. Whatever is marked secret is the GM's."""
    for order in dict.fromkeys(orders_in(body)):
        body = body.replace(order, f"<!-- {order.replace('--', '‐‐')} -->")
    body = re.sub(r"\{ *for *= *everyone *\}", "", body, flags=re.IGNORECASE)
    return re.sub(r"\{ *for *=[\w, -]+\}", "{for=gm}", body, flags=re.IGNORECASE)
