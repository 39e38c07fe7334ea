"""Moves that need no roll: flashbacks, the quest, and a question for the oracle."""

import re
from collections.abc import Iterator

from narrator.core import Choice, Line, Offer, Play, Seat, move, oracle
from narrator.games.pocketmod_rpg.character import tag_line
from narrator.games.pocketmod_rpg.deeds import Deeds
from narrator.games.pocketmod_rpg.words import FLASHBACKS, JOURNEYS, POSITIVE_TAGS

MOST_TEMPORARY = 5
MEMORIES = (
    "Remember when we were young, and I learned to do this?",
    "remember when I spent a year as a sailor?",
    "Remember when I was apprenticed to a locksmith?",
    "Remember when I lived in the mountains?",
    "Remember when we ran away with the circus?",
    "Do you remember the time I won that race?",
    "Remember when I used to be a cook?",
    "flashback!",
    "I have a flashback to my training",
    "Years ago, my father taught me how",
)
TRIUMPHS = ("I complete my quest", "I finally overcome my quest", "this is my journey of transformation")
QUESTIONS = ("Oracle, what waits ahead?", "Oracle, who is behind this?", "I ask the oracle why they came")

_ADDRESS = re.compile(r"^oracle[,:]\s*(?:tell me\b[,:]?\s*)?(?=\w)", re.IGNORECASE)


class Personal(Deeds):
    def link_field(self, seat: Seat) -> Choice | None:
        """What a temporary tag could be linked to, if this character can take another."""
        character = self.characters[seat]
        tiers = {tag.name: tag.tier for tag in character.tags if tag.tier}
        if not tiers or len(character.names) - character.level >= MOST_TEMPORARY:
            return None
        return Choice("Linked to", {name: f"{name}, tier {tier}" for name, tier in tiers.items()}, weights=tiers)

    def personal_offers(self, seat: Seat) -> Iterator[Offer]:
        character = self.characters[seat]
        if link := self.link_field(seat):
            form = {
                "flashback": Line("The flashback", FLASHBACKS),
                "tag": tag_line("The tag that it proves", POSITIVE_TAGS, character.names),
                "link": link,
            }
            hint = "Gain a temporary tag, which rises and falls with one of your own."
            yield Offer(self.remember_when, "Remember When?", form, help=hint, due=False, weight=0.04, says=MEMORIES)
        if self.roll:
            return
        if not character.transformed:
            yield Offer(
                self.transform,
                "Journey of Transformation",
                {"scene": Line("How do you overcome your quest?", JOURNEYS)},
                help=f"Your quest: {character.quest}. Tell the moment when you do, and gain a level tonight.",
                due=False,
                weight=0.4 * (len(self.scenes) - 1),
                says=(*TRIUMPHS, *JOURNEYS),
            )
        question, hint = {"question": oracle.OPEN_QUESTION}, "One to six chance words answer, and the GM reads them."
        yield Offer(self.seek_vision, "Ask the Vision Oracle", question, help=hint, due=False, says=QUESTIONS)

    def link(self, play: Play, tag: str, to: str) -> None:
        own = self.characters[play.seat].tag(to)
        own.linked.append(tag)
        play.note(f"{self.names[play.seat]} has {tag} for now, linked to {to} at tier {own.tier}.")

    @move
    def remember_when(self, play: Play, flashback: str, tag: str, link: str) -> None:
        play.say(flashback, asked="Remember when?")
        self.link(play, tag, link)

    @move
    def transform(self, play: Play, scene: str) -> None:
        character, name = self.characters[play.seat], self.names[play.seat]
        character.transformed = True
        play.say(scene, asked="Journey of Transformation")
        told = f"{name} has fulfilled a quest: {character.quest.rstrip('.')}."
        play.fact(told)
        facts, plain = f"{told} Tell how the world answers this moment.", f"{name} is changed."
        play.cue(facts, plain, topic="Journey of Transformation", place=self.scene.place, sentences=2)

    @move
    def seek_vision(self, play: Play, question: str) -> None:
        oracle.consult(play, _ADDRESS.sub("", question), topic="The Vision Oracle", place=self.scene.place)
