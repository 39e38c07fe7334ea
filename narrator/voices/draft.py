"""One part of a passage as the model writes it: each sentence is checked, and then shown or dropped."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from narrator.llm import TookBack
from narrator.story.beats import is_told
from narrator.story.echoes import in_common
from narrator.story.phrases import as_a_beginning
from narrator.voices.guard.checks import UNCHECKED, Guard, Objection
from narrator.voices.guard.results import Results, gives_an_answer
from narrator.voices.persons import naming
from narrator.voices.prompting.brief import OPENINGS
from narrator.voices.prompting.parts import Part
from narrator.voices.prompting.prompter import Message, Prompt, Prompter, Purpose
from narrator.voices.prompting.story import Story, tokens
from narrator.voices.sentences import (
    has_a_speech,
    is_about_the_weather,
    is_whole,
    out_of_quotes,
    sentences,
)
from narrator.voices.tidying import Tidying

TOKENS_A_SENTENCE = 22
TOKENS_A_FOREIGN_SENTENCE = 50
READ_PAST = ("agency", "repetition")
"""Faults of one sentence, which leave the rest of a reply sound. After any other, what follows would build on it."""
NEVER_TOLD = ("limits", "secrets")
WORDS_THAT_RETELL = 2
"""Of a deed's. With so many, and nothing against it, a success has been told whatever the judge says."""

_UNFINISHED = Objection("form", "it broke off")
_EMPTY = Objection("form", "there is no whole sentence")
_SPOKEN = Objection("role", "it made a speech that was not asked for")
_WEATHER = Objection("repetition", "it is about the air or the weather")
_TOLD_TWICE = Objection("repetition", "it tells the deed again")
_RESTATED = Objection("repetition", "it only says again what it was to describe")
_UNASKED = Objection("role", "the card gives no yes or no")


@dataclass(kw_only=True)
class Draft:
    prompter: Prompter
    story: Story
    part: Part
    guard: Guard
    results: Results
    seed_for: Callable[[Purpose], int]
    stopped: Callable[[], bool]
    on_change: Callable[[Sequence[str]], object]
    said: list[str] = field(default_factory=list)
    """It may begin with what was shown before Narrator stopped."""

    @property
    def untold(self) -> list[str]:
        """Its beats that it has not told, in the director's words."""
        return [beat.text for beat in self.part.beats if not is_told(beat, " ".join(self.said))]

    def write(self) -> Objection | None:
        """Stream a reply, and continue once if the guard stops it too early. Returns what is still wrong."""
        part, prompt = self.part, self.part.prompt
        if not self.said and (part.echo_will_do or part.needs_its_echo or not self.results.results):
            self._echo()  # A closing word is the player's to have.
        if part.echo_will_do and self.said:
            return None
        if self.said and self.said != [part.echo]:
            self.results.objection(" ".join(self.said), [])
            objection = self._omission() or (_UNFINISHED if self._written < part.sentences else None)
        else:
            objection = self._speak("narration" if part.cued else "beat", prompt, part.sentences)
        if objection is None or objection is UNCHECKED or self.stopped() or not part.cued:
            return objection
        if self.results.outcome in ("success", "failure") and not self.said:
            self._echo()
        plain = " ".join(entry.event.text for entry in part.cued)
        values = {**prompt.values, "check": objection.check, "plain": plain, "started": bool(self.said)}
        retry = replace(prompt, user="retry", values=values, history=self._so_far())
        return self._speak("retry", retry, self._written + (1 if self.said else 2))

    def _lead_up_to(self, first: str) -> None:
        """Nothing can be put before a sentence once it is shown, so this is where a deed may need its echo."""
        echo, players = self.part.echo, self.story.players
        needed = WORDS_THAT_RETELL if self.results.omission() or " and " in echo else 1
        has_its_point = in_common(first, echo.rpartition(" and ")[2], players)  # A line's last step is its main one.
        if first.startswith("But ") or in_common(first, echo, players) < needed or not has_its_point:
            self._echo()
        elif self.part.echo:
            self.results.take_as_told("success")

    def _echo(self) -> None:
        """Put the player's own words first. They tell a success, but not how a failure came about."""
        echo = self.part.echo
        if echo and not any(each.check in NEVER_TOLD for each in self.guard.objections(echo)):
            self.said.append(echo)
            self.results.take_as_told("success")
            self.on_change(self.said)

    def _so_far(self) -> Sequence[Message]:
        prompt, render = self.part.prompt, self.prompter.templates.render
        so_far = " ".join([render("opening", **prompt.values), *self.said]).strip()
        turn: list[Message] = [("user", render(prompt.user, **prompt.values)), ("assistant", so_far)]
        return [*prompt.history, *turn] if self.said else prompt.history

    def _speak(self, purpose: Purpose, prompt: Prompt, length: int) -> Objection | None:
        """A reply whose start turns out to be thinking is unsaid. The next is held back until its thinking is over."""
        said, results = [*self.said], self.results.copy()
        try:
            return self._relay(purpose, prompt, length)
        except TookBack:
            self.said, self.results = said, results
            self.on_change(self.said)
            return self._relay(purpose, prompt, length)

    def _relay(self, purpose: Purpose, prompt: Prompt, length: int) -> Objection | None:
        room = TOKENS_A_FOREIGN_SENTENCE if self.story.world.language else TOKENS_A_SENTENCE
        stream = self.prompter.stream(
            purpose,
            prompt,
            seed=self.seed_for(purpose),
            max_tokens=room * (length - self._written + 1) + sum(tokens(beat.text) for beat in self.part.beats),
            temperature=self.part.temperature,
            opening=self.prompter.templates.render("opening", **prompt.values) if self._omission() else "",
        )
        refused, read, wanted = None, [*self.said], takewhile(lambda _: not self.stopped(), stream)
        with closing(stream):
            for written in sentences(out_of_quotes(wanted, self._as_narration()), self.guard.names):
                if not is_whole(written) or self.stopped():
                    break
                is_the_first = read in ([], [self.part.echo])
                sentence = self._tidying.of_the_first(written) if is_the_first else self._tidying.of(written)
                objection = self._objection(sentence, read)
                read.append(sentence)
                refused = objection or refused
                if self.stopped() or (objection and not self._can_read_past(objection, read)):
                    break
                if not objection:
                    if not self.said:
                        self._lead_up_to(sentence)
                    self.said.append(sentence if self.said or not self.part.failed_deed else as_a_beginning(sentence))
                    self.on_change(self.said)
                if self._written >= length + self._needs_one_more():
                    break
        is_cut_short = refused and refused.check not in READ_PAST and not self.part.continuity
        too_little = len(self.said) < min(2, length) if is_cut_short else not self.said
        return (refused if too_little else None) or self._omission()

    def _can_read_past(self, objection: Objection, read: Sequence[str]) -> bool:
        """A failure is often told as the attempt, and then the mishap. Without the first, the second will do."""
        is_the_attempt = self.results.outcome == "failure" and self.part.continuity is not None and len(read) == 1
        return objection.check in READ_PAST or (objection.check == "outcome" and is_the_attempt)

    def _needs_one_more(self) -> bool:
        """What it was told to tell often comes last. In an adventure, what comes after that is made up."""
        return not self.part.continuity or bool(self.untold or self._omission())

    def _as_narration(self) -> str:
        """Nobody begins a speech by saying that they say it, or by telling the player their own deed."""
        verbs = naming(word for result in self.results.results for word in result.attempt.split()[1:2])
        return rf"{naming(self.guard.cast)} (?:say|shout|whisper|ask|growl|mutter)s\b|You {verbs}"

    def _objection(self, sentence: str, before: Sequence[str]) -> Objection | None:
        if self.guard.voice == "spirits" and not self.results.results and gives_an_answer(sentence):
            return _UNASKED
        if self.said == [self.part.echo] and sentence.split()[:3] == self.part.echo.split()[:3]:
            return _TOLD_TWICE
        if self.part.before and in_common(sentence, self.part.before) > WORDS_THAT_RETELL:
            return _RESTATED
        is_needed = self.part.cued and self._omission()
        if self.part.continuity and not is_needed and is_about_the_weather(sentence):
            return _WEATHER
        can_be_echoed = self.part.echo and self.part.is_a_clean_success
        if self.part.is_wordless and has_a_speech(sentence) and (can_be_echoed or not is_needed):
            return _SPOKEN
        return self.guard.objection(sentence, before) or self.results.objection(sentence, self.said)

    def _omission(self) -> Objection | None:
        return self.results.omission() if self.said else _EMPTY

    @property
    def _written(self) -> int:
        """Sentences of the model's own."""
        return len(self.said) - (self.part.echo in self.said)

    @cached_property
    def _tidying(self) -> Tidying:
        render, language = self.prompter.templates.render, self.story.world.language
        openings = [render("opening", first=first, language=language) for first in OPENINGS]
        return Tidying(self.part, self.story.players, openings)
