"""Moves beside the plain deed: flashbacks, the quest, the oracle, and each storybook's own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from narrator.core import Choice, Line, Offer, Play, Seat, listed, move, oracle, pieces
from narrator.games.pocketmod_rpg import deeds, evening, words
from narrator.games.pocketmod_rpg.character import tag_line
from narrator.games.pocketmod_rpg.evening import Deed

if TYPE_CHECKING:
    from narrator.games.pocketmod_rpg.rules import PocketmodRpg

MOST_TEMPORARY = 5
_ADDRESS = re.compile(r"^oracle[,:]\s*(?:tell me\b[,:]?\s*)?(?=\w)", re.IGNORECASE)
FEWEST_CLUES, MOST_CLUES = 5, 6
RIGHT_FROM = 4
THEORISING = "dream.HACK: testing a theory"


def link_field(game: PocketmodRpg, seat: Seat) -> Choice | None:
    """What a temporary tag could be linked to, if this character can take another."""
    character = game.characters[seat]
    tiers = {tag.name: tag.tier for tag in character.tags if tag.tier}
    if not tiers or len(character.names) - character.level >= MOST_TEMPORARY:
        return None
    return Choice("Linked to", {name: f"{name}, tier {tier}" for name, tier in tiers.items()}, weights=tiers)


def personal_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    character = game.characters[seat]
    if link := link_field(game, seat):
        form = {
            "flashback": Line("The flashback", words.FLASHBACKS),
            "tag": tag_line("The tag that it proves", words.POSITIVE_TAGS, character.names),
            "link": link,
        }
        hint = "Gain a temporary tag, which rises and falls with one of your own."
        yield Offer(remember_when, "Remember When?", form, help=hint, due=False, weight=0.04, says=words.MEMORIES)
    if game.roll:
        return
    if not character.transformed:
        scene, says = Line("How do you overcome your quest?", words.JOURNEYS), (*words.TRIUMPHS, *words.JOURNEYS)
        hint = f"Your quest: {character.quest}. Tell the moment when you do, and gain a level tonight."
        label, weight = "Journey of Transformation", 0.4 * (len(game.scenes) - 1)
        yield Offer(transform, label, {"scene": scene}, help=hint, due=False, weight=weight, says=says)
    question, hint = {"question": oracle.OPEN_QUESTION}, "One to six chance words answer, and the GM reads them."
    yield Offer(seek_vision, "Ask the Vision Oracle", question, help=hint, due=False, says=words.QUESTIONS)


def lend_tag(game: PocketmodRpg, play: Play, tag: str, to: str) -> None:
    own = game.characters[play.seat].tag(to)
    own.linked.append(tag)
    play.note(f"{game.names[play.seat]} has {tag} for now, linked to {to} at tier {own.tier}.")


@move
def remember_when(game: PocketmodRpg, play: Play, flashback: str, tag: str, link: str) -> None:
    play.say(flashback, asked="Remember when?")
    lend_tag(game, play, tag, link)


@move
def transform(game: PocketmodRpg, play: Play, scene: str) -> None:
    character, name = game.characters[play.seat], game.names[play.seat]
    character.transformed = True
    play.say(scene, asked="Journey of Transformation")
    told = f"{name} has fulfilled a quest: {character.quest.rstrip('.')}."
    play.fact(told)
    facts, plain = f"{told} Tell how the world answers this moment.", f"{name} is changed."
    play.cue(facts, plain, topic="Journey of Transformation", place=game.scene.place, sentences=2)


@move
def seek_vision(game: PocketmodRpg, play: Play, question: str) -> None:
    oracle.consult(play, _ADDRESS.sub("", question), topic="The Vision Oracle", place=game.scene.place)


def book_deed_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    """Those that go to the dice, like any other deed."""
    character = game.characters[seat]
    if game.animal_tale and not character.has_sung:
        song = {"song": Line("What do you sing for?", words.SONGS)}
        hint = f"Once a game, as a Desperate move, borrow the power of {character.patron}."
        yield Offer(sing, "Sing-a-Song", song, help=hint, due=False, weight=0.15, says=words.SINGING)
    if game.book.own_moves == "clues":
        search = {"search": Line("Where do you look?", words.SEARCHES)}
        hint = f"Look for a clue to {game.prize}. A theory needs {FEWEST_CLUES}."
        says: tuple[str, ...] = (
            "I look for clues",
            "I search for evidence",
            "I examine the scene",
            "debug",
            *words.SEARCHES,
        )
        yield Offer(debug, "de.BUG", search, help=hint, due=False, weight=2, says=says)
    if game.book.own_moves == "scrolls":
        search, hint = {"search": Line("Where do you look?", words.RUMMAGES)}, "A success finds one spell, for one use."
        yield Offer(seek_scroll, "Search for a scroll", search, help=hint, due=False, weight=0.15)
    for spell in dict.fromkeys(character.scrolls):
        casting, deed = partial(cast, spell=spell), {"deed": Line("What do you do with it?", words.CASTINGS)}
        says = (f"I cast {spell}", f"I use my {spell} scroll", "I cast my spell", *words.CASTINGS)
        hint = f"The scroll's spell is “{spell}”. It works once."
        yield Offer(casting, f"Wild Magic: {spell}", deed, help=hint, due=False, weight=0.5, says=says)


def book_offers(game: PocketmodRpg, seat: Seat) -> Iterator[Offer]:
    if game.book.own_moves == "scrolls" and (link := link_field(game, seat)):
        form = {"thing": tag_line("What did you pack?", words.OBJECTS, game.characters[seat].names), "link": link}
        hint = "You have the object that you need, as a temporary tag."
        yield Offer(unpack, "Always Prepared", form, help=hint, due=False, weight=0.1, says=words.PACKED)
    if len(game.clues) >= FEWEST_CLUES and not game.deeds:
        theory = {"theory": Line("Your theory", words.THEORIES)}
        hint = f"Explain the mystery from these clues: {listed(game.clues[-MOST_CLUES:])}."
        yield Offer(theorise, "dream.HACK", theory, help=hint, due=False, weight=6, says=words.SOLVING)


@move
def sing(game: PocketmodRpg, play: Play, song: str) -> None:
    game.characters[play.seat].has_sung = True
    deeds.declare(game, play, Deed(seat=play.seat, words=song, kind="song"), "Sing-a-Song")


@move
def debug(game: PocketmodRpg, play: Play, search: str) -> None:
    deeds.declare(game, play, Deed(seat=play.seat, words=search, kind="clue"), "de.BUG")


@move
def theorise(game: PocketmodRpg, play: Play, theory: str) -> None:
    play.say(theory, asked="dream.HACK")
    name, die = game.names[play.seat], play.chance.roll(6)
    right = die >= RIGHT_FROM
    play.show(f"{name}: dream.HACK", pieces.dice([die]), f"the theory is {'right' if right else 'wrong'}", good=right)
    if right:
        told, facts = f"{name}'s theory is right.", "Tell what proves it."
    else:
        used = min(MOST_CLUES, len(game.clues))
        which = play.chance.roll(used)  # With five clues, this is a d6 whose 6 is rolled again.
        clue = game.clues.pop(which - 1 - used)
        play.show("The misleading clue", pieces.dice([which]), clue)
        told, facts = f"{name}'s theory is wrong: the clue “{clue}” was misleading.", "Tell what it really meant."
    play.fact(told)
    play.cue(f"{told} {facts}", told, topic=THEORISING, place=game.scene.place)
    if right:
        evening.close_evening(game, play, won=True)


@move
def unpack(game: PocketmodRpg, play: Play, thing: str, link: str) -> None:
    lend_tag(game, play, thing, link)


@move
def seek_scroll(game: PocketmodRpg, play: Play, search: str) -> None:
    deeds.declare(game, play, Deed(seat=play.seat, words=search, kind="scroll"), "Searching for a scroll")


@move
def cast(game: PocketmodRpg, play: Play, spell: str, deed: str) -> None:
    game.characters[play.seat].scrolls.remove(spell)
    deeds.declare(game, play, Deed(seat=play.seat, words=deed, kind="spell", spell=spell), f"Wild Magic: {spell}")
