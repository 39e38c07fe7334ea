"""The shape of an evening: scenes, their clocks, the lulls between them, and its close."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from narrator.core import Agreement, Choice, Line, Offer, Play, Seat, move
from narrator.games.pocketmod_rpg import sheets
from narrator.games.pocketmod_rpg.character import HIGHEST_LEVEL, Character, Tag, tag_line
from narrator.games.pocketmod_rpg.destiny import GREAT_HEADWAY
from narrator.games.pocketmod_rpg.preparation import Preparation
from narrator.games.pocketmod_rpg.storybook import Faction
from narrator.games.pocketmod_rpg.words import POSITIVE_TAGS

SCENES = 3
SEGMENTS = 4


class Scene(BaseModel):
    place: str
    trouble: str
    rival: str
    showdown: bool = False
    headway: int = 0
    complication: str = ""
    """The latest, which is the one that still presses."""


class Deed(BaseModel):
    seat: Seat
    words: str
    kind: Literal["plain", "song", "clue", "scroll", "spell"] = "plain"
    spell: str = ""


class Evening(Preparation):
    scenes: list[Scene] = []
    deeds: list[Deed] = []
    """Waiting to be settled. The first is in hand."""
    clues: list[str] = []
    rested: list[Seat] = []
    camped: bool = False
    ready: list[Seat] = []
    """Those who have finished with this lull, or with the evening."""
    camping: Agreement = Agreement()
    stopping: Agreement = Agreement()
    rewarded: bool = False

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def rival(self) -> Faction:
        return self.faction(self.scene.rival)

    @property
    def headway_needed(self) -> int:
        """No scene is won by a single roll."""
        return max(GREAT_HEADWAY + 1, 2 + len(self.party))

    @property
    def showdown_is_next(self) -> bool:
        return len(self.scenes) + 1 >= SCENES and self.book.own_moves != "clues"

    def framing_offers(self) -> Iterator[Offer]:
        visited = {scene.place: 0 for scene in self.scenes}
        # A faction that is still waiting comes first, and after that whoever is closest to their threat.
        pressing = max(self.rivals, key=lambda rival: (not rival.in_play, rival.clock))
        names = [rival.name for rival in self.rivals]
        rivals = Choice("Who is in the way", names, weights={name: name == pressing.name for name in names})
        form = {"place": Choice("Where", list(self.book.places), weights=visited), "rival": rivals}
        hint = "The place brings a trouble of its own, and the faction's goal comes out."
        yield Offer(self.set_scene, "Set the scene", form, help=hint, weight=1, setup=not self.scenes)
        troubles = [trouble for each in self.book.places.values() for trouble in each]
        own = {
            "place": Line("Where", list(self.book.places), most=60),
            "trouble": Line("What is the trouble?", troubles, most=200),
            "rival": rivals,
        }
        yield Offer(self.write_scene, "Write your own scene", own, weight=0)

    @move
    def set_scene(self, play: Play, place: str, rival: str) -> None:
        met, troubles = [scene.trouble for scene in self.scenes], self.book.places[place]
        trouble = play.chance.pick([each for each in troubles if each not in met] or troubles, "trouble")
        self.write_scene(play, place, trouble, rival)

    @move
    def write_scene(self, play: Play, place: str, trouble: str, rival: str) -> None:
        self.scenes.append(Scene(place=place, trouble=trouble, rival=rival, showdown=self.showdown_is_next))
        self.stage = "scene"
        play.scene(f"The showdown: {place}" if self.scene.showdown else place)
        self.bring_in(play, self.rival)
        if other := next((each for each in self.rivals if each.in_play and each.name != rival), None):
            play.fact(f"{rival} are quarrelling with {other.name} over {self.prize}.")
        told = f"{place}: {trouble} {rival} are here, and want {self.rival.goal}."
        facts = " ".join(filter(None, (told, self.stakes, "Show this, and stop before the heroes act.")))
        topic = f"The world of {self.storybook}" if len(self.scenes) == 1 else rival
        play.cue(facts, told, topic=topic, place=place, sentences=4)

    @property
    def stakes(self) -> str:
        """One more fact for a scene's opening at most, since the narrator overruns when given several."""
        if self.scene.showdown:
            return f"At last, {self.prize} is within reach."
        questing = [seat for seat in self.party if not self.characters[seat].transformed]
        if len(self.scenes) == 1 or not questing:
            return ""
        seat = questing[len(self.scenes) % len(questing)]
        return f"Something here touches {self.names[seat]}'s quest: “{self.characters[seat].quest}”."

    def tick(self, play: Play) -> bool:
        """Start or advance the clock of the scene's faction. True if it filled."""
        rival = self.rival
        rival.clock += 1
        play.note(f"Clock, {rival.clock} of {SEGMENTS}: {rival.threat}.")
        if rival.clock < SEGMENTS:
            return False
        rival.clock, told = 0, f"{rival.name} strike. {rival.threat}."
        play.fact(told)
        play.cue(f"{told} Tell how it happens.", told, topic="Clocks", place=rival.name, sentences=2)
        return True

    def end_scene(self, play: Play, won: bool) -> None:
        if self.scene.showdown:
            self.close_evening(play, won)
            return
        self.begin_lull(play)
        told = "The danger has passed." if won else "The party is driven off, and finds somewhere to hide."
        play.fact(f"{self.scene.place}: the party {'got past' if won else 'lost to'} {self.scene.rival}.")
        if friend := next((each for each in self.factions if each.friendly and not each.in_play), None):
            self.bring_in(play, friend)
            told += f" {friend.name} come as friends and offer shelter."
        if _is_telling(play):
            play.note(told)
            return
        place = friend.name if friend else self.scene.place
        play.cue(f"{told} Show the quiet that follows.", told, topic="Short Rest", place=place, sentences=2)

    def begin_lull(self, play: Play) -> None:
        self.stage, self.rested, self.camped = "lull", [], False
        self.drop_what_is_open(play)

    def drop_what_is_open(self, play: Play) -> None:
        for deed in self.deeds:
            play.note(f"The scene ends before {self.names[deed.seat]}'s deed is settled.")
            self.characters[deed.seat].take_back(sung=deed.kind == "song", spell=deed.spell)
        self.deeds, self.ready, self.camping, self.stopping = [], [], Agreement(), Agreement()

    def lull_offers(self, seat: Seat) -> Iterator[Offer]:
        character = self.characters[seat]
        if character.worn and seat not in self.rested:
            labels = {tag.name: f"{tag.name}, now at tier {tag.tier}" for tag in character.worn}
            lowest = min(character.worn, key=lambda tag: tag.tier)
            tags = Choice("Tag to raise", labels, weights={name: name == lowest.name for name in labels})
            says: tuple[str, ...] = (
                "I take a short rest",
                "I rest",
                "I take a break",
                "I catch my breath",
                "I sit down for a moment",
                "I patch myself up",
            )
            hint = "Once each time the danger has passed: one tag gains a tier."
            yield Offer(self.short_rest, "Short Rest", {"tag": tags}, help=hint, due=False, weight=100, says=says)
        if not self.camped and not self.stopping.agreed:
            says = ("we make camp", "long rest", "let's sleep until morning", "we bed down for the night")
            label = "Camp for a Long Rest (every tag +1, but a clock ticks)"
            weight = float(sum(bool(tag.flaw) for tag in character.tags) > 1)
            yield from self.camping.offers(seat, self.named(self.party), label, self.camp, weight=weight, says=says)
        if seat not in self.ready:
            says = ("let's move on", "we keep going", "onward", "next scene", "I am ready to go", "we set off again")
            yield Offer(
                self.press_on, "Press on", help="The next scene begins when all are ready.", weight=1, says=says
            )

    @move
    def short_rest(self, play: Play, tag: str) -> None:
        self.rested.append(play.seat)
        self.shift_tag(play, play.seat, tag, 1)

    def camp(self, play: Play) -> None:
        self.camped = True
        for seat in self.party:
            for tag in self.characters[seat].worn:
                self.shift_tag(play, seat, tag.name, 1)
        told = f"Morning comes, and the party is rested. {self.scene.rival} have been busy in the night."
        play.cue(f"{told} Show one sign of it.", told, topic="Long Rest", place=self.scene.rival, sentences=2)
        self.tick(play)

    @move
    def press_on(self, play: Play) -> None:
        self.ready.append(play.seat)
        if set(self.party) <= set(self.ready):
            self.stage = "framing"
            self.drop_what_is_open(play)

    def stopping_offers(self, seat: Seat) -> Iterator[Offer]:
        if not self.camping.agreed:
            says = ("let's end the session here", "stop the game for today", "end tonight's game")
            yield from self.stopping.offers(seat, self.named(self.party), "End the evening", self.stop, says=says)

    def stop(self, play: Play) -> None:
        self.close_evening(play, won=False)

    def close_evening(self, play: Play, won: bool) -> None:
        self.stage, self.rewarded = "closing", won
        self.drop_what_is_open(play)
        told = f"The party has not won {self.prize}, and {self.scene.rival} are still at large."
        if won and self.errand:
            told = f"The party wins {self.prize}, and earns {self.errand.reward}."
        play.fact(told)
        facts = f"Only after that, end with this: {told}" if _is_telling(play) else f"{told} Close with one last image."
        play.cue(facts, told, topic="Quests", place=self.scene.place)
        for seat in self.party:
            character = self.characters[seat]
            if character.transformed and character.level == HIGHEST_LEVEL:
                character.transformed = False
                play.note(f"{self.names[seat]} is already at level {HIGHEST_LEVEL}, the highest.")
            if not character.transformed:
                self.print_sheet(play, seat)

    def print_sheet(self, play: Play, seat: Seat) -> None:
        play.note(f"A sheet to keep. {sheets.written(self.names[seat], self.characters[seat])}")

    def closing_offers(self, seat: Seat) -> Iterator[Offer]:
        character = self.characters[seat]
        if character.transformed:
            tag = tag_line("Your new tag", (*self.book.positive, *POSITIVE_TAGS), [tag.name for tag in character.tags])
            hint = "Your quest is done. Name one good quality that it taught you."
            yield Offer(self.level_up, "Gain a level", {"tag": tag}, help=hint)
        elif not any(self.characters[each].transformed for each in self.party):
            hint, waiting = "The same characters, rested, on a new errand.", seat not in self.ready
            says = ("let's play again", "another adventure", "start the next session")
            yield Offer(self.play_again, "Play another evening", help=hint, due=waiting, weight=0, says=says)
            if waiting:
                hint = "The game ends when everyone has. Your sheet can be brought to a new table."
                yield Offer(self.close_book, "Close the book", help=hint, weight=1, says=("I am done", "the end"))

    @move
    def level_up(self, play: Play, tag: str) -> None:
        character = self.characters[play.seat]
        character.transformed = False
        for each in character.tags:
            each.linked = []  # The new tag may be one of these, made permanent.
        character.tags.append(Tag(name=tag))
        play.fact(f"{self.names[play.seat]} reaches level {character.level}, and is now {tag}.")
        self.print_sheet(play, play.seat)

    @move
    def play_again(self, play: Play) -> None:
        for seat, character in self.characters.items():
            self.characters[seat] = Character.fresh([tag.name for tag in character.tags], character.patron)
        self.stage, self.errand, self.rewarded = "gathering", None, False
        self.factions, self.scenes, self.clues, self.ready = [], [], [], []
        play.scene(f"Evening {len(self.prizes_sought) + 1}")

    @move
    def close_book(self, play: Play) -> None:
        self.ready.append(play.seat)
        if set(self.party) <= set(self.ready):
            self.end(play, "rewarded" if self.rewarded else "unfinished", self.party if self.rewarded else ())


def _is_telling(play: Play) -> bool:
    """Cues of one move are told together, and a request for the aftermath would crowd out what caused it."""
    return any(event.cue for event in play.events)
