"""The whole game: who may do what just now, and what each seat sees."""

from collections.abc import Iterator

from narrator.core import Item, Line, Listing, Offer, Play, Role, Seat, Sheet, Track, Widget, listed, move
from narrator.games.pocketmod_rpg import sheets
from narrator.games.pocketmod_rpg.book_moves import FEWEST_CLUES, BookMoves
from narrator.games.pocketmod_rpg.creation import GM
from narrator.games.pocketmod_rpg.evening import SEGMENTS

ATTEMPTS = (
    "I attack the guard",
    "I climb the wall",
    "I try to talk my way past",
    "I pick the lock",
    "I run for it",
    "I charge the monster",
    "I rush at them",
)


class PocketmodRpg(BookMoves):
    slug = "pocketmod-rpg"
    roles = (Role(GM, "The GM", voice="gm", narrates=True, converses=True), Role("player", "Player", 1, 5))
    endings = {
        "rewarded": "The book closes on an errand well done.",
        "unfinished": "The book closes with the prize still out of reach.",
    }

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if not self.storybook:
            yield from self.storybook_offers(seat)
            return
        if seat == GM:
            yield from self.gm_offers()
        elif seat not in self.party:
            yield from self.character_offers(seat)
        elif self.stage == "closing":
            yield from self.closing_offers(seat)
        elif self.stage in ("scene", "lull"):
            yield from self.player_offers(seat)
        if self.stage == "scene":
            hint = "Fade to Black: drop this scene and any roll in hand, at no cost. Nobody is told who asked."
            yield Offer(self.leave_scene, "Leave this scene", help=hint, due=False)

    def gm_offers(self) -> Iterator[Offer]:
        if self.stage == "gathering" and self.party == self.players:
            yield from self.preparation_offers()
        elif self.stage == "framing":
            yield from self.framing_offers()
        elif self.deeds:
            yield from self.ruling_offers()
        elif self.stage == "scene":
            hint = "The party has done enough, whatever their headway."
            yield Offer(self.pass_danger, "The danger passes", help=hint, due=False)
        if self.stage in ("framing", "lull"):
            yield from self.faction_offers()

    def player_offers(self, seat: Seat) -> Iterator[Offer]:
        if self.roll and self.roll.told:
            yield from self.pause_offers(self.roll, seat)
        if self.stage == "lull":
            yield from self.lull_offers(seat)
        elif all(deed.seat != seat for deed in self.deeds) and not (self.roll and self.roll.asked):
            # A deed can be declared while another is in hand, but the table waits only for the one in hand.
            deed, due = {"deed": Line("What do you do?", self.book.deeds)}, not self.deeds
            hint = f"{self.scene.trouble} Say what you try, and the die says how it goes."
            yield Offer(
                self.attempt, "Attempt something", deed, help=hint, due=due, weight=1, risky=True, says=ATTEMPTS
            )
            yield from self.book_deed_offers(seat)
        yield from self.book_offers(seat)
        yield from self.personal_offers(seat)
        if not self.deeds:
            yield from self.stopping_offers(seat)

    @move
    def pass_danger(self, play: Play) -> None:
        self.end_scene(play, won=True)

    @move
    def leave_scene(self, play: Play) -> None:
        play.hush()
        play.scene("Fade to black")
        self.begin_lull(play)

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        if self.stage == "scene":
            now = {"Trouble": self.scene.trouble, "Facing": self.scene.rival, "Complication": self.scene.complication}
            yield Sheet(self.scene.place, {title: text for title, text in now.items() if text})
            yield Track("Headway", self.scene.headway, self.headway_needed)
        if self.roll:
            yield Sheet(f"{self.names[self.deed.seat]}'s roll, for now", {str(self.roll.result): self.roll.row.verdict})
        yield from (Track(f"Clock: {rival.threat}", rival.clock, SEGMENTS) for rival in self.rivals if rival.clock)
        for player in sorted(self.characters, key=lambda player: player != seat):
            yield from self.character_view(player)
        if self.errand:
            yield Sheet(self.storybook, {"Errand": self.errand.hook, "Reward": self.errand.reward})
        if self.clues:
            yield Listing(f"Clues (a theory needs {FEWEST_CLUES})", [Item(clue) for clue in self.clues])
        if known := [Item(each.name, f"want {each.goal}") for each in self.factions if each.in_play]:
            yield Listing("Factions", known)
        if seat == GM and (hidden := [Item(each.wish, each.threat) for each in self.factions if not each.in_play]):
            yield Listing("Your secret factions", hidden)

    def character_view(self, player: Seat) -> Iterator[Widget]:
        character, name = self.characters[player], self.names[player]
        tags = [
            Item(listed([tag.name, *tag.linked]), f"tier {tag.tier}")
            if tag.tier
            else Item(tag.flaw, f"−1, in place of {tag.name}")
            for tag in character.tags
        ]
        extras = [Item(f"Scroll: {spell}") for spell in character.scrolls]
        if self.animal_tale:
            extras.append(Item(f"Song: {character.patron}", struck=character.has_sung))
        if character.quest:
            extras.append(Item(f"Quest: {character.quest}", "done" * character.transformed))
        yield Listing(f"{name}, level {character.level}", tags + extras)
        if self.stage == "closing" and not character.transformed:
            yield Listing(f"{name}'s sheet, to paste at another table", [Item(sheets.written(name, character))])
