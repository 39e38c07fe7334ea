"""The narrator: cues in, guarded sentences out."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from narrator.core.log import Beat, Entry, Recalled, Source, Telling
from narrator.errors import NarratorError
from narrator.library.blame import crash_in
from narrator.llm import TookBack
from narrator.story.beats import is_told
from narrator.voices.guard.checks import UNCHECKED, Guard, Objection
from narrator.voices.guard.judge import Judge
from narrator.voices.guard.results import Result, Results, gives_an_answer
from narrator.voices.persons import in_the_second_person, naming
from narrator.voices.prompting.brief import OPENINGS, Brief, conversation, deed_behind, order_for, unnamed
from narrator.voices.prompting.lore import Lorekeeper
from narrator.voices.prompting.memory import Memory
from narrator.voices.prompting.prompter import Message, Prompt, Prompter, Purpose
from narrator.voices.prompting.staged import Staged
from narrator.voices.prompting.story import Story, clipped, words_of
from narrator.voices.sentences import is_whole, out_of_quotes, sentences

TOKENS_A_SENTENCE = 22
TOKENS_A_FOREIGN_SENTENCE = 50
SPARE_SENTENCES = 1
"""A model that runs over is let finish its thought, as what it was told to tell often comes last."""
TEMPERATURE = 0.6
RECENT_TELLINGS = 12
"""How far back the guard looks for repeats."""
WORDS_IN_A_FACT = 10
MOST_REMINDERS = 2
READ_PAST = ("agency", "repetition")
"""Faults of one sentence, which leave the rest of a reply sound. After any other, what follows would build on it."""
UNFIT = "The narrator's words did not fit, so they were left out."

_UNFINISHED = Objection("form", "it broke off")
_EMPTY = Objection("form", "there is no whole sentence")
_UNASKED = Objection("role", "the card gives no yes or no")


@dataclass
class Narration:
    """One telling of one or more cues that share a speaker and an audience."""

    prompter: Prompter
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
        self._window = self.story.window(self._audience, self.prompter.model.context, up_to=last.id)
        self._kept = self._window.kept
        self._said = list(sentences([self.begun], self.story.players))
        self._staged = Staged(self.story, self.cued, " ".join(self._lines()))
        self._results = Results(Judge(self.prompter), [*filter(None, map(self._result, self.cued))])

    def tell(self) -> Telling:
        """Never fails: when the model does, the cue's plain sentence stands in."""
        if self.prompter.model.status.state == "off":
            return Telling(text=self.begun, stand_in=self._plain)
        found = Telling(sources=self._sources(), recalled=self._recalled(), spotlight=self.spotlight)
        try:
            objection = self._attempt(found)
            fault = {"problem": UNFIT, "objection": f"The guard refused it: {objection.reason}."} if objection else {}
        except NarratorError as error:
            fault = {"problem": str(crash_in(type(self.story.game), error) or error)}
        told = found.model_copy(update={"text": " ".join(self._said), "cut": self.stopped()})
        return told.model_copy(update=fault | {"stand_in": self._plain}) if fault and not told.cut else told

    def _attempt(self, found: Telling) -> Objection | None:
        """Stream a reply, and continue once if the guard stops it too early. Returns what is still wrong."""
        templates, guard = self.prompter.templates, self._guard(found.recalled)
        history, heard = conversation(self.story, self._kept, self.cued, templates)
        brief = Brief(self.story, heard, self.cued, found)
        values = self.story.setting(self._voice, self._window, partial(unnamed, self.story)) | brief.values
        if self.begun:
            self._results.objection(self.begun, [])
            objection = self._omission() or (_UNFINISHED if len(self._said) < brief.sentences else None)
        else:
            hint = clipped(self.cued[-1].hint)
            prompt = Prompt("narrator", "retell" if hint else "cue", values | {"hint": hint}, history)
            objection = self._speak("narration", prompt, guard, brief.sentences)
        if objection and objection is not UNCHECKED and not self.stopped():
            fault = {"check": objection.check, "plain": self._plain, "started": bool(self._said)}
            retry = Prompt("narrator", "retry", values | fault, self._so_far(history, values))
            objection = self._speak("retry", retry, guard, len(self._said) + (1 if self._said else 2))
        for beat in [] if objection else [*filter(self._lacks, brief.beats)][:MOST_REMINDERS]:
            if self._lacks(beat) and not self.stopped():
                reminder = values | {"beat": order_for(beat)}
                self._remind(beat, Prompt("narrator", "beat", reminder, self._so_far(history, values)), guard)
        return objection

    def _remind(self, beat: Beat, prompt: Prompt, guard: Guard) -> None:
        """Words that still miss the beat are only padding, so none is shown until they have told it."""
        said, show = [*self._said], self.on_text
        self.on_text = lambda text: None if self._lacks(beat) else show(text)
        with suppress(NarratorError):  # The passage stands, and the beat is shown in the director's words.
            self._speak("beat", prompt, guard, len(said) + 1)
        self._said, self.on_text = said if self._lacks(beat) else self._said, show

    def _lacks(self, beat: Beat) -> bool:
        return not is_told(beat, " ".join(self._said))

    def _so_far(self, history: list[Message], values: dict[str, object]) -> list[Message]:
        render = self.prompter.templates.render
        so_far = " ".join([render("opening", **values), *self._said]).strip()
        return [*history, ("user", render("cue", **values)), ("assistant", so_far)] if self._said else history

    def _speak(self, purpose: Purpose, prompt: Prompt, guard: Guard, length: int) -> Objection | None:
        """A reply whose start turns out to be thinking is unsaid. The next is held back until its thinking is over."""
        said, results = [*self._said], self._results.copy()
        try:
            return self._relay(purpose, prompt, guard, length)
        except TookBack:
            self._said, self._results = said, results
            self.on_text(" ".join(said))
            return self._relay(purpose, prompt, guard, length)

    def _relay(self, purpose: Purpose, prompt: Prompt, guard: Guard, length: int) -> Objection | None:
        room = TOKENS_A_FOREIGN_SENTENCE if self.story.world.language else TOKENS_A_SENTENCE
        stream = self.prompter.stream(
            purpose,
            prompt,
            seed=self.story.seed_for(self.cued[-1].id, purpose) + len(self.cued[-1].others),
            max_tokens=room * (length - len(self._said) + 1),
            temperature=TEMPERATURE,
            opening=self.prompter.templates.render("opening", **prompt.values) if self._omission() else "",
        )
        refused, read, wanted = None, [*self._said], takewhile(lambda _: not self.stopped(), stream)
        with closing(stream):
            for written in sentences(out_of_quotes(wanted, self._as_narration(guard)), guard.names):
                if not is_whole(written) or self.stopped():
                    break
                sentence = self._addressed(written if read else self._opened(written))
                objection = self._objection(sentence, read, guard)
                read.append(sentence)
                refused = objection or refused
                if self.stopped() or (objection and objection.check not in READ_PAST):
                    break
                if not objection:
                    self._said.append(sentence)
                    self.on_text(" ".join(self._said))
                if len(self._said) == length + SPARE_SENTENCES:
                    break
        broken_off = refused and refused.check not in READ_PAST
        too_little = len(self._said) < min(2, length) if broken_off else not self._said
        return (refused if too_little else None) or self._omission()

    def _as_narration(self, guard: Guard) -> str:
        """Nobody begins a speech by saying that they say it, or by telling the player their own deed."""
        verbs = naming(word for result in self._results.results for word in result.attempt.split()[1:2])
        return rf"{naming(guard.cast)} (?:say|shout|whisper|ask|growl|mutter)s\b|You {verbs}"

    def _objection(self, sentence: str, before: Sequence[str], guard: Guard) -> Objection | None:
        if self._voice == "spirits" and not self._results.results and gives_an_answer(sentence):
            return _UNASKED
        return guard.objection(sentence, before) or self._results.objection(sentence, self._said)

    def _omission(self) -> Objection | None:
        return self._results.omission() if self._said else _EMPTY

    def _opened(self, sentence: str) -> str:
        """Having seen replies begun for it, a model may begin one so itself, or go on in lower case."""
        for first in OPENINGS:
            opening = self.prompter.templates.render("opening", first=first, language=self.story.world.language)
            sentence = sentence.removeprefix(opening).lstrip() or sentence
        return sentence if re.match(naming(self.story.players), sentence) else sentence[0].upper() + sentence[1:]

    def _addressed(self, sentence: str) -> str:
        """The brief calls a lone player "the player", and a small model sometimes follows it."""
        for name in ("The player", "the player") if len(self.story.players) == 1 else ():
            sentence = in_the_second_person(sentence, name)
        return sentence

    def _result(self, cued: Entry) -> Result | None:
        cue, deed = cued.event.cue, deed_behind(self.story, cued)
        if cue is None or cue.outcome is None:
            return None
        return Result(cue.outcome, clipped(cue.facts), *((deed.name, words_of(deed)) if deed else ()))

    def _sources(self) -> tuple[Source, ...]:
        """A passage comes in once, and again only after the turn that brought it is forgotten."""
        topic = next((cue.topic for cue in reversed(self._cues) if cue.topic), "")
        place = next((cue.place for cue in reversed(self._cues) if cue.place), "")
        present = {source for entry in self._kept if entry.telling for source in entry.telling.sources}
        found = (self.prompter.background(self.story.page.slug, each) for each in (topic, place) if each)
        new = tuple(dict.fromkeys(source for sources in found for source in sources if source not in present))
        new += Lorekeeper(self.prompter.lookups, self.story, self._kept, self._moment()).sources()
        return new + self.prompter.own_background(self.story.page.slug, self._moment(), [*present, *new])

    def _recalled(self) -> tuple[Recalled, ...]:
        present = {memory for entry in self._kept if entry.telling for memory in entry.telling.recalled}
        recalled = Memory(self.prompter, self.story, self._window, self._is_a_deed).recall(self._moment(), present)
        return recalled + self._staged.lines(present)

    def _is_a_deed(self, memory: Recalled) -> bool:
        """Reminded of an old leap, a small model tells it as if it were now, and most readily beside a new roll."""
        if memory.entry is None or (entry := self.story.log[memory.entry - 1]).memo:
            return False
        event, rolling = entry.event, any(result.attempt for result in self._results.results)
        if event.kind == "say":
            return not event.asked and (rolling or not entry.posted)
        if event.cue and event.cue.outcome in ("success", "failure"):
            opens = entry.telling is not None and entry.telling.text.startswith(memory.text)
            players = naming([*self.story.players, "you", "your"])
            return rolling or opens or re.search(players, memory.text, re.IGNORECASE) is not None
        return False

    def _moment(self) -> str:
        """What the players have said since the last telling leads a search, and failing that the cue."""
        return clipped(" ".join(self._lines() or [cue.facts for cue in self._cues]))

    def _lines(self) -> list[str]:
        return [entry.event.text for entry in self._unanswered()]

    def _unanswered(self) -> list[Entry]:
        untold = takewhile(lambda entry: not (entry.telling and entry.telling.shown), reversed(self._kept))
        return [entry for entry in untold if entry.event.kind == "say"]

    def _guard(self, recalled: Sequence[Recalled]) -> Guard:
        game, tellings = self.story.game, [entry.telling for entry in self._kept if entry.telling]
        others = [seat for seat in game.players if seat != self._speaker]
        golems = [name for seat in others if game.voice(seat) == "golem" for name in (game.names[seat], "the golem")]
        # A small model retells its memories word for word. A short one that was just called for may be the answer.
        memories = [memory.text for telling in tellings for memory in telling.recalled if not memory.now]
        memories += [
            memory.text for memory in recalled if not memory.now and len(memory.text.split()) > WORDS_IN_A_FACT
        ]
        decided = [cue.facts for cue in self._cues if re.search(naming(self.story.players), cue.facts)]
        beats = (beat.text for entry in self.cued for beat in entry.beats or ())
        decided += [text for text in beats if re.search(naming([*self.story.players, "You", "you"]), text)]
        stage = self._staged.stage
        declared = [entry for entry in self._unanswered() if not entry.event.asked]  # A set-up's answer is no deed.
        involved = [*decided, *(entry.name for entry in declared)]
        attempts = [result.attempt for result in self._results.results]
        parroted = [] if self._results.results else self._lines()
        return Guard(
            judge=Judge(self.prompter),
            voice=self._voice,
            names=self.story.players,
            players=[game.names[seat] for seat in others],
            bystanders=[name for name in self.story.players if not re.search(naming([name]), " ".join(involved))],
            silent=golems,
            cast=[note.name for note in stage.all("person")],
            voiceless=stage.voiceless,
            line=" ".join([*(entry.event.text for entry in declared), *attempts, *decided]),
            orders=" ".join(cue.facts for cue in self._cues),
            hidden=[*self.story.hidden_from(self._audience), *(words for cue in self._cues for words in cue.never)],
            limits=self.story.limits,
            earlier=[*(telling.text for telling in tellings[-RECENT_TELLINGS:]), *memories, *parroted],
        )
