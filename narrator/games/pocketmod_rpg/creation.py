"""Choosing a storybook, and making or bringing a character with a quest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from narrator.core import Choice, Field, Line, Offer, Play, Refused, Seat, Text, listed, move
from narrator.games.pocketmod_rpg import sheets, words
from narrator.games.pocketmod_rpg.character import FIRST_LEVEL, LONGEST_PATRON, Character, tag_line
from narrator.games.pocketmod_rpg.storybooks import STORYBOOKS

if TYPE_CHECKING:
    from narrator.games.pocketmod_rpg.rules import PocketmodRpg

GM = "gm"
Stage = Literal["gathering", "framing", "scene", "lull", "closing"]
SHEETS = (
    f"Name: Tamsin\nLevel: 4\nTags: Otter, Brave, Witty, Calm\nPatron: {words.PATRONS[2]}",
    f"Name: Corin\nLevel: 3\nTags: Owl, Wise, Patient\nPatron: {words.PATRONS[3]}",
)


def storybook_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    leads = seat == game.players[0]
    books = Choice(
        "Storybook",
        {title: f"{title}: {book.premise}" for title, book in STORYBOOKS.items()},
        weights={"Playfellows": 0, "Somnium Nexus": 0} if game.premise else {},  # They suit few errands.
        signs=words.STORYBOOK_SIGNS,
    )
    yield Offer(choose_storybook, "Choose a storybook", {"title": books}, due=leads, setup=leads)


def character_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    if seat in game.characters:
        quests = Choice("Quest", {name: f"{name}: {aim}" for name, aim in words.QUESTS.items()}, weights={})
        hint = "Play a scene about overcoming it tonight, and you gain a level."
        yield Offer(choose_quest, "Choose a quest", {"quest": quests}, help=hint, weight=1, setup=True)
        own = {"quest": Line("Your quest is to…", words.OWN_QUESTS, most=100)}
        yield Offer(write_quest, "Write your own quest", own, help="It can be vague.", weight=0)
        return
    yield Offer(deal_character, "Deal me a character", weight=1, setup=True, says=("surprise me", "deal"))
    hint = "Three tags say who you are. Take them from the lists, or make them up."
    yield Offer(make_character, "Make your own", character_form(game), help=hint, weight=0)
    sheet = {"sheet": Text("Paste the sheet", SHEETS, most=1000, check=partial(brought, game))}
    hint = "A sheet is shown at the end of every evening."
    yield Offer(bring_character, "Bring a character", sheet, help=hint, weight=0, says=SHEETS)


def character_form(game: PocketmodRpg) -> dict[str, Field]:
    tags = game.book.positive
    lines = {
        "first": tag_line("Your animal", words.ANIMALS) if game.animal_tale else tag_line("First tag", tags[0::3]),
        "second": tag_line("Second tag", tags[1::3]),
        "third": tag_line("Third tag", tags[2::3]),
    }
    form: dict[str, Field] = {name: replace(line, asks_for="tags") for name, line in lines.items()}
    if game.animal_tale:
        label = "Your royal patron, and their power"
        form["patron"] = Line(label, words.PATRONS, most=LONGEST_PATRON, check=sheets.check_patron)
    return form


def brought(game: PocketmodRpg, sheet: str) -> Character:
    character = sheets.read(sheet)
    if game.animal_tale and not character.patron:
        line = f"Patron: {words.PATRONS[0]}"
        raise Refused(f"In Playfellows, make your first tag an animal, and add a line such as “{line}”.")
    return character


@move
def choose_storybook(game: PocketmodRpg, play: Play, title: str) -> None:
    game.storybook = title
    play.scene(title)
    if not game.premise:  # The players' own may be of any genre.
        play.fact(game.book.premise)


@move
def deal_character(game: PocketmodRpg, play: Play) -> None:
    tags, patron = play.chance.shuffled(game.book.positive)[:FIRST_LEVEL], ""
    if game.animal_tale:
        taken = [character.tags[0].name for character in game.characters.values()]
        tags[0] = play.chance.pick([animal for animal in words.ANIMALS if animal not in taken], "animal")
        patron = play.chance.pick(words.PATRONS, "patron")
    introduce(game, play, Character.fresh(tags, patron))


@move
def make_character(game: PocketmodRpg, play: Play, first: str, second: str, third: str, patron: str = "") -> None:
    introduce(game, play, Character.fresh((first, second, third), patron))


@move
def bring_character(game: PocketmodRpg, play: Play, sheet: str) -> None:
    introduce(game, play, brought(game, sheet))


def introduce(game: PocketmodRpg, play: Play, character: Character) -> None:
    game.characters[play.seat] = character
    serving = f", serving {character.patron}" if game.animal_tale else ""
    play.fact(f"{game.names[play.seat]}: {listed(character.names)}{serving}.")


@move
def choose_quest(game: PocketmodRpg, play: Play, quest: str) -> None:
    write_quest(game, play, words.QUESTS[quest])


@move
def write_quest(game: PocketmodRpg, play: Play, quest: str) -> None:
    game.characters[play.seat].quest = quest
    play.fact(f"{game.names[play.seat]}'s quest: {quest.rstrip('.')}.")


def shift_tag(game: PocketmodRpg, play: Play, seat: Seat, tag: str, by: int) -> None:
    character = game.characters[seat]
    held = {each.flaw for each in character.tags}
    own, general = ([flaw for flaw in flaws if flaw not in held] for flaws in (game.book.negative, words.NEGATIVE_TAGS))
    if change := character.shift(tag, by, own or general, play.chance):
        play.note(f"{game.names[seat]} {change}.")
