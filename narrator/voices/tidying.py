"""Mending a small model's habits of wording, which are no reason to refuse a sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from narrator.story.echoes import in_common
from narrator.story.phrases import is_in
from narrator.voices.persons import in_the_second_person, naming, to_a_lone_player
from narrator.voices.prompting.parts import Part
from narrator.voices.sentences import unquoted, without_stock_asides


@dataclass(frozen=True)
class Tidying:
    part: Part
    players: Sequence[str]
    openings: Sequence[str]
    """The words that replies are begun with."""

    def of_the_first(self, sentence: str) -> str:
        """Having seen replies begun for it, a model may begin one so itself, or go on in lower case."""
        for opening in self.openings:
            sentence = sentence.removeprefix(opening).lstrip() or sentence
        if self.part.continuity:
            sentence = self._without_the_place_again(re.sub(r"^I[tn](?:['’]s)?(?: \w+){1,2}: (?=\S)", "", sentence))
            sentence = self._without_a_catch(self._as_an_attempt(sentence))
        return self.of(sentence if re.match(naming(self.players), sentence) else sentence[0].upper() + sentence[1:])

    def of(self, sentence: str) -> str:
        """The brief calls a lone player "the player", and the premise may name them."""
        for name in ("The player", "the player") if len(self.players) == 1 else ():
            sentence = in_the_second_person(sentence, name)
        if self.part.continuity is None:
            return sentence
        is_narration = unquoted(sentence) == sentence
        return without_stock_asides(to_a_lone_player(sentence, self.players) if is_narration else sentence)

    def _as_an_attempt(self, sentence: str) -> str:
        """Told as "You find it, but…", a failure has given the player just what they asked for."""
        granted = re.match(r"You (?!try\b)(\w+ (?:\w+ )?\w+)[^,.]*, but ", sentence)
        is_their_deed = granted and f" {granted[1]}" in self.part.failed_deed
        return f"You try to {sentence.removeprefix('You ')}" if is_their_deed else sentence

    def _without_a_catch(self, sentence: str) -> str:
        """A small model likes to take half of a success back: "You reach the door, but it is locked"."""
        deed, but, catch = sentence.partition(", but ")
        is_taken_back = in_common(deed, self.part.echo, self.players) > in_common(catch, self.part.echo, self.players)
        is_narration = unquoted(sentence) == sentence
        return f"{deed}." if but and self.part.is_a_clean_success and is_taken_back and is_narration else sentence

    def _without_the_place_again(self, sentence: str) -> str:
        """After "You reach the mill", "The mill is dark" reads better as "It is dark"."""
        sentence = re.sub(r"^(?:It|The story) (?:begins|starts|opens) (?:in|at|on) ", "It is ", sentence)
        subject, verb, rest = sentence.partition(" is ")
        place = self.part.continuity and self.part.continuity.stage.place
        is_the_place = place and is_in(subject, place.name) and is_in(subject, self.part.before)
        return f"It is {rest}" if verb and is_the_place else sentence
