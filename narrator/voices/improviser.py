"""The improviser gives a beat its particulars: what someone says, what is in the way, what the enemy has done.

A small model does this well when it is asked one narrow question, with no chance in the answer. Whatever does not pass
the guard gives way to the director's own words.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from narrator.core.log import Beat
from narrator.errors import NarratorError
from narrator.story import descriptions, heroes, knowledge, phrases
from narrator.story.stage import Stage
from narrator.voices.guard.checks import Guard
from narrator.voices.persons import to_a_lone_player
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.staged import Staged
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.sentences import has_a_speech, is_whole, sentences

MOST_TOKENS = 45
FEWEST_WORDS = 3
MOST_SPOKEN = 2
"""Sentences."""
RETOLD = 0.5
"""The temperature, once the players have asked for another telling."""

_OF_THE_PLAYER = re.compile(r"\b(?:I|[Mm]y|me|[Ww]e|[Oo]ur|[Tt]he hero(?:es)?)\b")
_A_NAME = re.compile(r"(?<=[\w,] )(?!(?:God|Lord|Heaven|Sir|Madam|Miss|Mrs?|Ms|Your|Majesty|\w+day)\b)[A-Z][a-z]+")
_HACKNEYED = re.compile(r"\bnot the (?:first|only)\b")


@dataclass(frozen=True, kw_only=True)
class Improviser:
    prompter: Prompter
    story: Story
    stage: Stage
    guard: Guard
    seed: int
    is_a_retelling: bool = False

    def answer(self, beat: Beat) -> str:
        """Or nothing, if the model gives none that fits."""
        prompt = improvising(self.prompter, self.story, self.stage, beat)
        options = {"max_tokens": MOST_TOKENS, "temperature": RETOLD if self.is_a_retelling else 0}
        try:
            reply = "".join(self.prompter.stream("beat", prompt, seed=self.seed, **options))
        except NarratorError:
            return ""
        words = _spoken(reply, beat) if beat.speech else self._narrated(reply)
        given = self.prompter.templates.render(prompt.user, **prompt.values)
        has_made_up_a_name = any(not phrases.is_in(name, given) for name in _A_NAME.findall(words))
        return "" if len(words.split()) < FEWEST_WORDS or has_made_up_a_name or self.guard.objection(words) else words

    def _narrated(self, reply: str) -> str:
        sentence = next(sentences([reply], self.story.players), "")
        if not is_whole(sentence) or has_a_speech(sentence) or _OF_THE_PLAYER.search(sentence):
            return ""
        return to_a_lone_player(self._from_inside(sentence), self.story.players)

    def _from_inside(self, sentence: str) -> str:
        """A model bars the way into the very place that has just been entered."""
        here = re.escape(phrases.head_of(self.stage.place.name)) if self.stage.place else "(?!)"
        return re.sub(
            rf"\b(door|gate|entrance)(s?) (?:to|of|into) the (?:[\w'’-]+ ){{0,3}}{here}\b", r"inner \1\2", sentence
        )


def improvising(prompter: Prompter, story: Story, stage: Stage, beat: Beat | None = None) -> Prompt:
    """What stays the same all through a story comes first, for the cache's sake."""
    adventure = story.game.adventure()
    callings = {
        story.game.names[seat]: heroes.calling_of(story.characters.get(seat, "")) for seat in story.game.players
    }
    values = {
        "premise": clipped(story.world.premise or (adventure and adventure.premise) or story.page.brief),
        "heroes": callings,
        "goal": stage.goal.name if stage.goal else "",
        "is_won": stage.is_won,
        "is_settled": stage.goal is not None and stage.goal.is_gone,
        "tone": story.world.tone,
        "limits": story.limits,
        "known": [*_known(story, stage, beat)] if beat else [],
        "question": beat.ask if beat else "",
    }
    return Prompt("improviser", "improviser_question", values, prompter.templates.examples("improviser_examples"))


def _known(story: Story, stage: Stage, beat: Beat) -> Iterator[str]:
    if beat.rewords == "trouble":
        yield from Staged(story, stage).scenery()
    if beat.rewords:
        yield stage.news
    speaker = stage.find("person", beat.speaker)
    if speaker and speaker.memo.stance == "friend":  # Given more, their old doubts would return.
        role = descriptions.role_in(speaker.name, speaker.text)
        yield role and f"{speaker.name} is {role}."
    elif speaker and speaker.text != speaker.name:
        noted = phrases.sentences_of(speaker.text.removeprefix(f"{speaker.name}: "))
        theirs = (each for each in noted if each not in " ".join(story.characters.values()))  # Not the hero's.
        about = knowledge.in_the_open(" ".join(theirs), story.world.setting)
        yield f"{phrases.impersonal(about).rstrip('.')}." if about else ""


def _spoken(reply: str, beat: Beat) -> str:
    """A speaker who says their own name has been taken for the one who is spoken to."""
    quoted = re.match(r"\s*[\"“]([^\"“”]+)", reply)
    said = [each for each in sentences([quoted[1]] if quoted else []) if is_whole(each)][:MOST_SPOKEN]
    is_amiss = _HACKNEYED.search(reply) or phrases.mentions(reply, beat.speaker)
    return f"“{' '.join(said)}”" if said and not is_amiss else ""
