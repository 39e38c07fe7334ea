"""Choosing a storybook, and making or bringing a character with a quest."""

from collections.abc import Iterator
from typing import Literal

from narrator.core import Choice, Field, Game, Line, Offer, Play, Refused, Seat, Text, listed, move
from narrator.games.pocketmod_rpg import sheets
from narrator.games.pocketmod_rpg.character import FIRST_LEVEL, LONGEST_PATRON, Character, tag_line
from narrator.games.pocketmod_rpg.storybook import Storybook
from narrator.games.pocketmod_rpg.storybooks import STORYBOOKS
from narrator.games.pocketmod_rpg.words import ANIMALS, NEGATIVE_TAGS, OWN_QUESTS, PATRONS, QUESTS

GM = "gm"
Stage = Literal["gathering", "framing", "scene", "lull", "closing"]
SHEETS = (
    f"Name: Tamsin\nLevel: 4\nTags: Otter, Brave, Witty, Calm\nPatron: {PATRONS[2]}",
    f"Name: Corin\nLevel: 3\nTags: Owl, Wise, Patient\nPatron: {PATRONS[3]}",
)


class Creation(Game):
    stage: Stage = "gathering"
    storybook: str = ""
    characters: dict[Seat, Character] = {}

    @property
    def book(self) -> Storybook:
        return STORYBOOKS[self.storybook]

    @property
    def animal_tale(self) -> bool:
        return self.book.own_moves == "songs"

    @property
    def party(self) -> list[Seat]:
        """Those who are ready to play."""
        return [seat for seat in self.players if seat in self.characters and self.characters[seat].quest]

    def begin(self, play: Play) -> None:
        play.note("Agree on tone and subjects first. Anyone may say “Fade to Black” at any time to stop a scene.")

    def admit(self, play: Play) -> None:
        play.note(f"{self.names[play.seat]} joins the story.")

    def storybook_offers(self, seat: Seat) -> Iterator[Offer]:
        leads = seat == self.players[0]
        books = Choice(
            "Storybook", {title: f"{title}: {book.premise}" for title, book in STORYBOOKS.items()}, weights={}
        )
        yield Offer(self.choose_storybook, "Choose a storybook", {"title": books}, due=leads, setup=leads)

    def character_offers(self, seat: Seat) -> Iterator[Offer]:
        if seat in self.characters:
            quests = Choice("Quest", {name: f"{name}: {aim}" for name, aim in QUESTS.items()}, weights={})
            hint = "Play a scene about overcoming it tonight, and you gain a level."
            yield Offer(self.choose_quest, "Choose a quest", {"quest": quests}, help=hint, weight=1, setup=True)
            own = {"quest": Line("Your quest is to…", OWN_QUESTS, most=100)}
            yield Offer(self.write_quest, "Write your own quest", own, help="It can be vague.", weight=0)
            return
        yield Offer(self.deal_character, "Deal me a character", weight=1, setup=True, says=("surprise me", "deal"))
        hint = "Three tags say who you are. Take them from the lists, or make them up."
        yield Offer(self.make_character, "Make your own", self.character_form(), help=hint, weight=0)
        sheet = {"sheet": Text("Paste the sheet", SHEETS, most=1000, check=self.brought)}
        hint = "A sheet is shown at the end of every evening."
        yield Offer(self.bring_character, "Bring a character", sheet, help=hint, weight=0, says=SHEETS)

    def character_form(self) -> dict[str, Field]:
        tags = self.book.positive
        form: dict[str, Field] = {
            "first": tag_line("Your animal", ANIMALS) if self.animal_tale else tag_line("First tag", tags[0::3]),
            "second": tag_line("Second tag", tags[1::3]),
            "third": tag_line("Third tag", tags[2::3]),
        }
        if self.animal_tale:
            label = "Your royal patron, and their power"
            form["patron"] = Line(label, PATRONS, most=LONGEST_PATRON, check=sheets.check_patron)
        return form

    def brought(self, sheet: str) -> Character:
        character = sheets.read(sheet)
        if self.animal_tale and not character.patron:
            line = f"Patron: {PATRONS[0]}"
            raise Refused(f"In Playfellows, make your first tag an animal, and add a line such as “{line}”.")
        return character

    @move
    def choose_storybook(self, play: Play, title: str) -> None:
        self.storybook = title
        play.scene(title)
        play.fact(self.book.premise)

    @move
    def deal_character(self, play: Play) -> None:
        tags, patron = play.chance.shuffled(self.book.positive)[:FIRST_LEVEL], ""
        if self.animal_tale:
            taken = [character.tags[0].name for character in self.characters.values()]
            tags[0] = play.chance.pick([animal for animal in ANIMALS if animal not in taken], "animal")
            patron = play.chance.pick(PATRONS, "patron")
        self.introduce(play, Character.fresh(tags, patron))

    @move
    def make_character(self, play: Play, first: str, second: str, third: str, patron: str = "") -> None:
        self.introduce(play, Character.fresh((first, second, third), patron))

    @move
    def bring_character(self, play: Play, sheet: str) -> None:
        self.introduce(play, self.brought(sheet))

    def introduce(self, play: Play, character: Character) -> None:
        self.characters[play.seat] = character
        serving = f", serving {character.patron}" if self.animal_tale else ""
        play.fact(f"{self.names[play.seat]}: {listed(character.names)}{serving}.")

    @move
    def choose_quest(self, play: Play, quest: str) -> None:
        self.write_quest(play, QUESTS[quest])

    @move
    def write_quest(self, play: Play, quest: str) -> None:
        self.characters[play.seat].quest = quest
        play.fact(f"{self.names[play.seat]}'s quest: {quest.rstrip('.')}.")

    def shift_tag(self, play: Play, seat: Seat, tag: str, by: int) -> None:
        character = self.characters[seat]
        held = {each.flaw for each in character.tags}
        own, general = ([flaw for flaw in flaws if flaw not in held] for flaws in (self.book.negative, NEGATIVE_TAGS))
        if change := character.shift(tag, by, own or general, play.chance):
            play.note(f"{self.names[seat]} {change}.")
