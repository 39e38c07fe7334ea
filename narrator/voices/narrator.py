"""The narrator: cues in, guarded sentences out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from narrator.core.log import Entry, MemoKind, Telling
from narrator.errors import NarratorError
from narrator.library.blame import crash_in
from narrator.story.phrases import capitalised
from narrator.voices.actor import remark
from narrator.voices.asking import Asking
from narrator.voices.draft import Draft
from narrator.voices.guard.briefing import Briefing
from narrator.voices.guard.checks import Objection
from narrator.voices.guard.judge import Judge
from narrator.voices.improviser import improvise
from narrator.voices.prompting.findings import Findings
from narrator.voices.prompting.parts import Close, Part, Parts, Words
from narrator.voices.prompting.prompter import Prompter, Purpose
from narrator.voices.prompting.story import Story
from narrator.voices.sentences import as_one_speech, sentences

UNFIT = "The narrator's words did not fit, so they were left out."
PARAGRAPH = 160
"""The characters after which a beat begins a new one."""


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
        self._speaker = last.event.seat or self.story.game.narrator()
        voice = self.story.game.voice(self._speaker)
        self._voice = "gm" if voice == "player" else voice  # A player whose turn it is to run the scene.
        self._window = self.story.window(last.event.audience, self.prompter.model.context, up_to=last.id)
        self._told: list[str] = []
        """The parts that are finished."""
        self._shown = self.begun
        self._improvised: dict[MemoKind, str] = {}

    def tell(self) -> Telling:
        """Never fails: when the model does, the cue's plain sentence stands in."""
        if self.prompter.model.status.state == "off":
            return Telling(text=self.begun, stand_in=_plain(self.cued))
        findings = Findings(self.prompter, self.story, self._window, self.cued)
        found = Telling(sources=findings.sources(), recalled=findings.recalled(), spotlight=self.spotlight)
        try:
            fault = self._tell_each_part(found)
        except NarratorError as error:
            fault = {"problem": str(crash_in(type(self.story.game), error) or error), "stand_in": _plain(self.cued)}
        told = found.model_copy(update={"text": self._shown, "improvised": self._improvised, "cut": self.stopped()})
        return told if told.cut else told.model_copy(update=fault)

    def _tell_each_part(self, found: Telling) -> dict[str, str]:
        """Returns what the telling is to say of any part that was refused."""
        never = [words for entry in self.cued if entry.event.cue for words in entry.event.cue.never]
        briefing = Briefing(
            judge=Judge(self.prompter),
            story=self.story,
            window=self._window,
            voice=self._voice,
            speaker=self._speaker,
            recalled=found.recalled,
            never=never,
        )
        parts = Parts(
            story=self.story,
            window=self._window,
            voice=self._voice,
            templates=self.prompter.templates,
            cued=self.cued,
            found=found,
        )
        refused: list[tuple[Part, Objection]] = []
        for part in takewhile(lambda _: not self.stopped(), parts):
            goes_on_with_it = isinstance(part, Part) and part.cued and "\n" not in self.begun
            if self.begun and not (self._told or goes_on_with_it):
                self._told.append(self.begun)
                if isinstance(part, Part) and part.cued:
                    continue
            if isinstance(part, Words):
                self._add_words(part)
            elif isinstance(part, Close):
                self._add_words(Words(self._improvise(part, briefing)))
            elif objection := self._tell(part, briefing):
                refused.append((part, objection))
        if not refused:
            return {}
        plain = _plain([entry for part, _ in refused for entry in part.cued])
        fault = {"objection": f"The guard refused it: {refused[0][1].reason}."}
        return fault | ({"problem": UNFIT, "stand_in": plain} if plain else {})

    def _tell(self, part: Part, briefing: Briefing) -> Objection | None:
        """A beat that the model misses is told in the director's own words."""
        if part.before and part.before in self.begun:
            return None
        results = briefing.results(part)
        draft = Draft(
            prompter=self.prompter,
            story=self.story,
            part=part,
            guard=briefing.guard(part, results.results, " ".join(self._told)),
            results=results,
            seed_for=self._seed_for,
            stopped=self.stopped,
            on_change=self._show,
            said=[] if self._told else [*sentences([self.begun], self.story.players)],
        )
        objection = draft.write()
        self._add(*draft.said, *(draft.untold if draft.said or not part.cued else ()))
        return objection

    def _add_words(self, words: Words) -> None:
        is_long = len(self._shown.rpartition("\n")[2]) > PARAGRAPH
        if words.text not in self.begun:
            self._add("\n\n" * (words.may_open_a_paragraph and is_long) + words.text)

    def _improvise(self, close: Close, briefing: Briefing) -> str:
        if close.beat.speech and "“" in self.begun.partition(close.beat.start)[2]:
            return ""
        asking = Asking(
            prompter=self.prompter,
            story=self.story,
            stage=close.stage,
            guard=briefing.plain_guard(close.continuity),
            seed=self._seed_for("beat"),
            is_a_retelling=bool(self.cued[-1].others),
        )
        words, last = (remark if close.beat.is_a_remark else improvise)(asking, close.beat), self.cued[-1]
        is_overtaken = close.stage.trouble != self.story.stage(last.event.audience, last.id).trouble
        if words and close.beat.rewords:
            noted = f"{capitalised(close.beat.speaker)}: {words}" if close.beat.speaker else words
            self._improvised[close.beat.rewords] = "" if is_overtaken and close.beat.rewords == "trouble" else noted
        return as_one_speech(words or close.beat.close, close.more)

    def _seed_for(self, purpose: Purpose) -> int:
        return self.story.seed_for(self.cued[-1].id, purpose) + len(self.cued[-1].others)

    def _add(self, *finished: str) -> None:
        if any(finished) and not self.stopped():
            self._told += filter(None, finished)
            self._show([])

    def _show(self, unfinished: Sequence[str]) -> None:
        if (text := " ".join([*self._told, *unfinished]).replace(" \n", "\n")) != self._shown:
            self._shown = text
            self.on_text(text)


def _plain(cued: Sequence[Entry]) -> str:
    return " ".join(entry.event.text for entry in cued)
