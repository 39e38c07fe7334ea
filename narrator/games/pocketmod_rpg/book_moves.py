"""Each storybook's own moves."""

from collections.abc import Iterator
from functools import partial

from narrator.core import Line, Offer, Play, Seat, listed, move, pieces
from narrator.games.pocketmod_rpg.character import tag_line
from narrator.games.pocketmod_rpg.evening import Deed
from narrator.games.pocketmod_rpg.personal import Personal
from narrator.games.pocketmod_rpg.words import CASTINGS, OBJECTS, RUMMAGES, SEARCHES, SONGS, THEORIES

FEWEST_CLUES, MOST_CLUES = 5, 6
RIGHT_FROM = 4
THEORISING = "dream.HACK: testing a theory"
PACKED = (
    "Luckily I packed a rope",
    "I am always prepared",
    "I have just the tool in my bag",
    "good thing I brought one",
)


class BookMoves(Personal):
    def book_deed_offers(self, seat: Seat) -> Iterator[Offer]:
        """Those that go to the dice, like any other deed."""
        character = self.characters[seat]
        if self.animal_tale and not character.has_sung:
            song = {"song": Line("What do you sing for?", SONGS)}
            hint = f"Once a game, as a Desperate move, borrow the power of {character.patron}."
            says: tuple[str, ...] = (
                "I sing a song",
                "I call on my patron's power",
                "I sing to the princess for aid",
                *SONGS,
            )
            yield Offer(self.sing, "Sing-a-Song", song, help=hint, due=False, weight=0.15, says=says)
        if self.book.own_moves == "clues":
            search = {"search": Line("Where do you look?", SEARCHES)}
            hint = f"Look for a clue to {self.prize}. A theory needs {FEWEST_CLUES}."
            says = ("I look for clues", "I search for evidence", "I examine the scene", "debug", *SEARCHES)
            yield Offer(self.debug, "de.BUG", search, help=hint, due=False, weight=2, says=says)
        if self.book.own_moves == "scrolls":
            search, hint = {"search": Line("Where do you look?", RUMMAGES)}, "A success finds one spell, for one use."
            yield Offer(self.seek_scroll, "Search for a scroll", search, help=hint, due=False, weight=0.15)
        for spell in dict.fromkeys(character.scrolls):
            casting, deed = partial(self.cast, spell=spell), {"deed": Line("What do you do with it?", CASTINGS)}
            says = (f"I cast {spell}", f"I use my {spell} scroll", "I cast my spell", *CASTINGS)
            hint = f"The scroll's spell is “{spell}”. It works once."
            yield Offer(casting, f"Wild Magic: {spell}", deed, help=hint, due=False, weight=0.5, says=says)

    def book_offers(self, seat: Seat) -> Iterator[Offer]:
        if self.book.own_moves == "scrolls" and (link := self.link_field(seat)):
            form = {"thing": tag_line("What did you pack?", OBJECTS, self.characters[seat].names), "link": link}
            hint = "You have the object that you need, as a temporary tag."
            yield Offer(self.unpack, "Always Prepared", form, help=hint, due=False, weight=0.1, says=PACKED)
        if len(self.clues) >= FEWEST_CLUES and not self.deeds:
            theory = {"theory": Line("Your theory", THEORIES)}
            hint = f"Explain the mystery from these clues: {listed(self.clues[-MOST_CLUES:])}."
            says = (
                "I have a theory",
                "My theory is that the doctor did it",
                "I know who is behind it",
                "I think the widow did it",
                "It must have been his boss",
                *THEORIES,
            )
            yield Offer(self.theorise, "dream.HACK", theory, help=hint, due=False, weight=6, says=says)

    @move
    def sing(self, play: Play, song: str) -> None:
        self.characters[play.seat].has_sung = True
        self.declare(play, Deed(seat=play.seat, words=song, kind="song"), "Sing-a-Song")

    @move
    def debug(self, play: Play, search: str) -> None:
        self.declare(play, Deed(seat=play.seat, words=search, kind="clue"), "de.BUG")

    @move
    def theorise(self, play: Play, theory: str) -> None:
        play.say(theory, asked="dream.HACK")
        name, die = self.names[play.seat], play.chance.roll(6)
        right = die >= RIGHT_FROM
        play.show(
            f"{name}: dream.HACK", pieces.dice([die]), f"the theory is {'right' if right else 'wrong'}", good=right
        )
        if right:
            told, facts = f"{name}'s theory is right.", "Tell what proves it."
        else:
            used = min(MOST_CLUES, len(self.clues))
            which = play.chance.roll(used)  # With five clues, this is a d6 whose 6 is rolled again.
            clue = self.clues.pop(which - 1 - used)
            play.show("The misleading clue", pieces.dice([which]), clue)
            told, facts = f"{name}'s theory is wrong: the clue “{clue}” was misleading.", "Tell what it really meant."
        play.fact(told)
        play.cue(f"{told} {facts}", told, topic=THEORISING, place=self.scene.place)
        if right:
            self.close_evening(play, won=True)

    @move
    def unpack(self, play: Play, thing: str, link: str) -> None:
        self.link(play, thing, link)

    @move
    def seek_scroll(self, play: Play, search: str) -> None:
        self.declare(play, Deed(seat=play.seat, words=search, kind="scroll"), "Searching for a scroll")

    @move
    def cast(self, play: Play, spell: str, deed: str) -> None:
        self.characters[play.seat].scrolls.remove(spell)
        self.declare(play, Deed(seat=play.seat, words=deed, kind="spell", spell=spell), f"Wild Magic: {spell}")
