"""One seat's own words: what it is told of itself and the story, and what it is allowed to say."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import accumulate, islice

from narrator.core import Audience, Seat
from narrator.core.log import Entry
from narrator.story.clauses import in_the_present
from narrator.story.stage import Stage
from narrator.voices.address import without_address
from narrator.voices.guard.checks import Guard, is_much_the_same
from narrator.voices.guard.judge import Judge
from narrator.voices.persons import in_the_first_person
from narrator.voices.prompting.lore import sayings_of
from narrator.voices.prompting.prompter import Prompt, Prompter, Purpose
from narrator.voices.prompting.story import Story, Window, clipped, is_heard, line_of
from narrator.voices.sentences import is_whole, sentences

TEMPERATURE = 0.8
TOKENS_A_SENTENCE = 45
TRIES = 2
"""A second costs only what it writes, as its prompt is cached."""
RECENT_LINES = 20

_DEED = re.compile(r"((?:[^\s\"“]+ ){4,}?[^\s\"“]+), (?:\w+ing|while|as|my|then|but) ")
"""Its first clauses. A small model goes on to hopes and results, which four more prompts would have to read."""
_ONE_SENTENCE_SPOKEN = re.compile(r"([^\"“.]+[\"“][^\"”]+?(?<![MDS][rst])(?<!Mrs)[.!?]) ")


@dataclass(frozen=True)
class Character:
    prompter: Prompter
    story: Story
    seat: Seat
    temperament: str = ""

    def prompt(self, template: str, window: Window, **request: object) -> Prompt:
        """All AI players share the story as a prefix, so each reads only the last few lines and its own part."""
        game = self.story.game
        values = self.story.setting(game.voice(self.seat), window) | {
            "story": lines_of(window),
            "name": game.names[self.seat],
            "temperament": self.temperament,
            "aims": _aims(self.story.stage((self.seat,))),
            "sayings": sayings_of(self.story, game.names[self.seat]),
        }
        return Prompt("seat", template, values | request)

    def say(
        self,
        purpose: Purpose,
        prompt: Prompt,
        length: int,
        *,
        seed: int,
        listeners: Audience,
        hidden: Sequence[str] = (),
        is_a_deed: bool = False,
    ) -> list[str]:
        """Up to so many sentences that the guard has passed. With none, it has tried twice."""
        earlier = self.story.log.gather(_words, listeners)[-RECENT_LINES:]
        guard = guard_of_a_seat(self.prompter, self.story, self.seat)
        guard = replace(guard, earlier=[text for _, text in earlier], hidden=hidden)
        own = [sentence for seat, text in earlier if seat == self.seat for sentence in sentences([text])]
        for attempt in range(TRIES):
            stream = self.prompter.stream(
                purpose, prompt, seed=seed + attempt, max_tokens=TOKENS_A_SENTENCE * length, temperature=TEMPERATURE
            )
            with closing(stream):
                chunks = [in_the_present(self._unwrapped(_deed_in(stream)))] if is_a_deed else stream
                text = " ".join(map(self._unwrapped, islice(sentences(chunks, guard.names), length)))
            written = [*islice(sentences([text], guard.names), length)]  # What was in quotes counted as one.
            if len(written) > 1 and not is_whole(written[-1]):
                written.pop()
            new = (sentence for sentence in written if not any(is_much_the_same(sentence, old) for old in own))
            new = (sentence for sentence in new if not (is_a_deed and self._is_out_of_character(sentence)))
            if good := [each for each in new if not guard.objection(without_address(each, self.story.game.names))]:
                return good
        return []

    def _is_out_of_character(self, deed: str) -> bool:
        """As in "I play the part of Otto"."""
        return re.search(rf"\b(?:of|as) {re.escape(self.story.game.names[self.seat])}\b", deed) is not None

    def _unwrapped(self, sentence: str) -> str:
        """Small models like to begin with their name, and to put a whole line in quotes or brackets."""
        sentence = sentence.removeprefix(f"{self.story.game.names[self.seat]}:").strip()
        if self.story.game.voice(self.seat) == "golem":  # Its quotes are speech, and its "you" can only be itself.
            return in_the_first_person(sentence)
        quoted = re.fullmatch(r'["“]([^"“”]*)["”]?|\(([^()]*)\)?', sentence)
        return quoted[quoted.lastindex or 0] if quoted else sentence


def guard_of_a_seat(prompter: Prompter, story: Story, seat: Seat) -> Guard:
    """For words in this seat's mouth, which may not speak for any other."""
    game = story.game
    return Guard(
        judge=Judge(prompter),
        voice=game.voice(seat),
        names=story.players,
        players=[game.names[other] for other in game.players if other != seat],
        limits=story.limits,
        narrating=False,
    )


def lines_of(window: Window) -> list[str]:
    return [line for entry in window.kept if (line := _briefly(entry))]


def _aims(stage: Stage) -> dict[str, str]:
    """In an adventure: the goal, where things stand, and the nearest thing that can be done about it."""
    if stage.goal is None or stage.goal.is_gone:
        return {}
    step = stage.trouble or next(reversed(stage.threads), None)
    place = stage.place.name if stage.place else ""
    return {"goal": stage.goal.name, "place": place, "now": clipped(step.text) if step else ""}


def _deed_in(chunks: Iterable[str]) -> str:
    text = ""
    for text in accumulate(chunks):
        if deed := _DEED.match(text):
            return f"{deed[1]}."
        if spoken := _ONE_SENTENCE_SPOKEN.match(text):
            return spoken[1] + ('"' if '"' in spoken[1] else "”")
        if len([*sentences([text])]) > 1:
            break
    return text


def _briefly(entry: Entry) -> str:
    """Of a roll that went well or badly, a player needs only whose it was and how it came out."""
    if (chip := entry.event.chip) and chip.good is not None:
        return f"({entry.event.text.partition(': ')[0]}: {chip.result.rpartition(': ')[2]})"
    return line_of(entry)


def _words(entry: Entry, listeners: Audience) -> Iterator[tuple[Seat | None, str]]:
    text = entry.event.text if entry.event.kind == "say" else entry.telling.text if entry.telling else ""
    if text and is_heard(entry, listeners):
        yield entry.event.seat, text
