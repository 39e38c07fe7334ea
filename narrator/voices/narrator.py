"""The narrator: cues in, guarded sentences out."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import takewhile

from narrator.core.events import Cue
from narrator.core.log import Entry, Recalled, Source, Telling
from narrator.errors import NarratorError
from narrator.voices.guard import Guard, Objection
from narrator.voices.memory import Memory
from narrator.voices.sentences import is_whole, sentences
from narrator.voices.story import Story, clipped, line_of
from narrator.voices.studio import Message, Prompt, Purpose, Studio

MOST_SENTENCES = 6
LENGTHS = {"short": 0.6, "usual": 1, "long": 1.7}
TOKENS_A_SENTENCE = 28
SPARE_SENTENCES = 2
"""A model that runs over is let finish its thought, as what it was told to tell often comes last."""
TEMPERATURE = 0.7
RECENT_TELLINGS = 12
"""How far back the guard looks for repeats."""
WORDS_IN_A_FACT = 10
READ_PAST = ("agency", "repetition")
"""Faults of one clause, which leave the rest of a reply sound. After any other, what follows would build on it."""

_UNFINISHED = Objection("form", "it broke off")


@dataclass
class Narration:
    """One telling of one or more cues that share a speaker and an audience."""

    studio: Studio
    story: Story
    cued: Sequence[Entry]
    spotlight: str = ""
    on_text: Callable[[str], object] = lambda text: None
    stopped: Callable[[], bool] = lambda: False
    begun: str = ""
    """What was shown of it before Narrator stopped."""

    def __post_init__(self) -> None:
        last = self.cued[-1]
        self._speaker, self._audience = last.event.seat or self.story.game.narrator(), last.event.audience
        voice = self.story.game.voice(self._speaker)
        self._voice = "gm" if voice == "player" else voice  # A player whose turn it is to run the scene.
        self._cues = [entry.event.cue for entry in self.cued if entry.event.cue]
        self._plain = " ".join(entry.event.text for entry in self.cued)
        self._window = self.story.window(self._audience, self.studio.model.context, up_to=last.id)
        self._kept = self._window.kept
        self._said = list(sentences([self.begun]))
        self.guard = self._guard()

    def tell(self) -> Telling:
        """Never fails: when the model does, the cue's plain sentence stands in."""
        if self.studio.model.status.state == "off":
            return Telling(text=self.begun, stand_in=self._plain)
        found = Telling(sources=self._sources(), recalled=self._recalled(), spotlight=self.spotlight)
        self.guard = replace(self.guard, earlier=[*self.guard.earlier, *self._not_to_be_copied(found.recalled)])
        try:
            problem = self._attempt(self._prompt(found))
        except NarratorError as error:
            problem = str(error)
        cut = self.stopped()
        return Telling(
            text=" ".join(self._said),
            stand_in=self._plain if problem and not cut else "",
            problem="" if cut else problem,
            cut=cut,
            sources=found.sources,
            recalled=found.recalled,
            spotlight=self.spotlight,
        )

    def _attempt(self, prompt: Prompt) -> str:
        """Stream a reply, and continue once if the guard stops it too early. Returns what is still wrong."""
        length = self._length(self._cues)
        if self.begun:
            objection = self._omission() or (_UNFINISHED if len(self._said) < length else None)
        else:
            objection = self._speak("narration", prompt, length)
        if objection and not self.stopped():
            history = [*prompt.history]
            if self._said:
                history += [self._request(prompt.values), ("assistant", " ".join(self._said))]
            fault = {"check": objection.check, "plain": self._plain, "started": bool(self._said)}
            retry = Prompt("narrator", "retry", {**prompt.values, **fault}, history)
            objection = self._speak("retry", retry, len(self._said) + (1 if self._said else 2))
        return f"The guard refused the narration: {objection.reason}." if objection else ""

    def _speak(self, purpose: Purpose, prompt: Prompt, length: int) -> Objection | None:
        stream = self.studio.stream(
            purpose,
            prompt,
            seed=self.story.seed_for(self.cued[-1].id, purpose) + len(self.cued[-1].others),
            max_tokens=TOKENS_A_SENTENCE * (length - len(self._said) + 1),
            temperature=TEMPERATURE,
        )
        refused, read = None, [*self._said]
        with closing(stream):
            for sentence in sentences(takewhile(lambda _: not self.stopped(), stream)):
                if not is_whole(sentence) or self.stopped():
                    break
                objection = next(iter(self.guard.objections(sentence, read)), None)
                if objection and objection.check not in READ_PAST:
                    refused = objection
                    break
                sound = self.guard.mended(sentence, read) if objection else sentence
                read.append(sentence)
                if not sound:
                    refused = objection
                    continue
                self._said.append(sound)
                self.on_text(" ".join(self._said))
                if len(self._said) == length + SPARE_SENTENCES:
                    break
        enough = len(self._said) >= min(2, length) and not (refused and refused.check == "outcome")
        return (None if enough else refused) or self._omission()

    def _omission(self) -> Objection | None:
        return self.guard.omission(" ".join(self._said))

    def _sources(self) -> tuple[Source, ...]:
        """A passage comes in once, and again only after the turn that brought it is forgotten."""
        topic = next((cue.topic for cue in reversed(self._cues) if cue.topic), "")
        place = next((cue.place for cue in reversed(self._cues) if cue.place), "")
        present = {source for entry in self._kept if entry.telling for source in entry.telling.sources}
        found = (self.studio.background(self.story.page.slug, each) for each in (topic, place) if each)
        new = tuple(dict.fromkeys(source for sources in found for source in sources if source not in present))
        return new + self.studio.own_background(self.story.page.slug, self._moment(), [*present, *new])

    def _recalled(self) -> tuple[Recalled, ...]:
        present = {memory for entry in self._kept if entry.telling for memory in entry.telling.recalled}
        found = Memory(self.studio, self.story, self._window).recall(self._moment(), present)
        # Reminded of an old fall, a small model tells this leap as one too.
        return tuple(memory for memory in found if not (self.guard.outcomes and self._tells_a_roll(memory)))

    def _tells_a_roll(self, memory: Recalled) -> bool:
        cue = self.story.log[memory.entry - 1].event.cue if memory.entry else None
        return bool(cue and cue.outcome in ("success", "failure"))

    def _not_to_be_copied(self, recalled: Sequence[Recalled]) -> list[str]:
        """A small model retells its memories word for word. A short one that was just called for may be the answer."""
        older = [memory.text for entry in self._kept if entry.telling for memory in entry.telling.recalled]
        return [*older, *(memory.text for memory in recalled if len(memory.text.split()) > WORDS_IN_A_FACT)]

    def _moment(self) -> str:
        """What the players have said since the last telling leads a search, and failing that the cue."""
        return clipped(" ".join(self._unanswered() or [cue.facts for cue in self._cues]))

    def _unanswered(self) -> list[str]:
        untold = takewhile(lambda entry: not (entry.telling and entry.telling.shown), reversed(self._kept))
        return [entry.event.text for entry in untold if entry.event.kind == "say"]

    def _prompt(self, found: Telling) -> Prompt:
        """Each earlier request is rebuilt as it was sent, so the server finds all but the last in its cache."""
        history: list[Message] = []
        lines: list[str] = []
        cues: list[Cue] = []
        for entry in self._kept[:-1]:
            cue, telling = entry.event.cue, entry.telling
            mine = cue is not None and entry.event.seat == self._speaker
            if cue and mine and telling and telling.text and not telling.by_person:
                order = self._order(lines, [*cues, cue], telling)
                history += [self._request(order), ("assistant", telling.shown)]
                lines, cues = [], []
            elif cue and mine and (telling == Telling() or entry in self.cued):
                cues.append(cue)
            elif not entry.event.chip:
                cues = [] if mine else cues
                lines += filter(None, [line_of(entry)])
        setting = self.story.setting(self._voice, self._window)
        values = setting | self._order(lines, self._cues, found)
        if hint := self.cued[-1].hint:
            return Prompt("narrator", "retell", values | {"hint": clipped(hint)}, history)
        return Prompt("narrator", "cue", values, history)

    def _order(self, lines: list[str], cues: list[Cue], found: Telling) -> dict[str, object]:
        """What `cue.md` is filled with."""
        return {
            "story": lines,
            "told": list(dict.fromkeys(clipped(cue.facts) for cue in cues)),
            "sources": found.sources,
            "recalled": found.recalled,
            "spotlight": found.spotlight,
            "sentences": self._length(cues),
        }

    def _length(self, cues: Sequence[Cue]) -> int:
        """In sentences. Cues told together get a little more room than the longest alone."""
        usual = min(MOST_SENTENCES, max(cue.sentences for cue in cues) + len(cues) - 1)
        return round(usual * LENGTHS[self.story.world.length])

    def _request(self, order: Mapping[str, object]) -> Message:
        return "user", self.studio.templates.render("cue", **order)

    def _guard(self) -> Guard:
        game = self.story.game
        others = [seat for seat in game.players if seat != self._speaker]
        golems = [name for seat in others if game.voice(seat) == "golem" for name in (game.names[seat], "the golem")]
        return Guard(
            voice=self._voice,
            players=[*(game.names[seat] for seat in others), *golems],
            silent=golems,
            given=" ".join([*self._unanswered(), *(cue.facts for cue in self._cues)]),
            outcomes=[cue.outcome for cue in self._cues if cue.outcome],
            hidden=[*self.story.hidden_from(self._audience), *(words for cue in self._cues for words in cue.never)],
            limits=[*self.story.lines, *self.story.veils],
            earlier=[entry.telling.text for entry in self._kept if entry.telling][-RECENT_TELLINGS:],
        )
