"""The Joker, and the pause that gives it a chance.

Whom the pause waits for, and for how long, follows from public facts alone, so it is the same wherever the Joker is.
"""

from collections.abc import Iterator

from narrator.core import Line, Offer, Play, Seat, Vote, move, pieces
from narrator.games.rise_of_the_necrobakers_sourdough.bakery import Bakery
from narrator.games.rise_of_the_necrobakers_sourdough.cards import JOKER, discreet
from narrator.games.rise_of_the_necrobakers_sourdough.words import MISHAPS

SECONDS_TO_DECIDE = 5
WORDS_READ_A_SECOND = 4
LONGEST_PAUSE = 20


class Interrupting(Bakery):
    unhurried: list[Seat] = []
    """Those for whom the pause never runs out."""
    content: list[Seat] = []
    """Those who have let the action stand. People stay due all the same, or the last of them would stand out."""
    bungler: Seat = ""

    def pause_after(self, play: Play, words: str) -> None:
        """Hold the next turn for as long as the action takes to read. The next player can decide in that turn."""
        waiting = [seat for seat in self.others(play.seat) if seat != self.turn and self.cards.might_hold_joker(seat)]
        if waiting:
            seconds = min(SECONDS_TO_DECIDE + len(words.split()) / WORDS_READ_A_SECOND, LONGEST_PAUSE)
            self.phase, self.content = "pausing", []
            self.pause.open(waiting, play.now + seconds)

    @property
    def undecided(self) -> list[Seat]:
        return [seat for seat in self.pause.waiting if seat not in self.content]

    def deadline(self) -> float | None:
        return None if any(seat in self.unhurried for seat in self.undecided) else self.pause.closes

    def expire(self, play: Play) -> None:
        self.pause.close()
        self.phase = "playing"

    def interruptions(self, seat: Seat) -> Iterator[Offer]:
        if self.phase == "bungling" and seat == self.bungler:
            yield self._bungling(seat)
        if self.before is None:
            return
        acting = self.names[self.before.seat]
        if self.pause.awaits(seat):
            yield from self._pausing(seat, acting)
        if seat == self.cards.joker and seat != self.before.seat:
            yield Offer(
                self.play_joker,
                "Play the Joker",
                help=f"Spoil {acting}'s action with a blunder of your own. {acting} gains Bravado and goes again.",
                due=False,
                weight=0.05 if self.phase == "voting on the crisis" else 0.4,
                says=("Joker!", "I play the Joker", "sorry, I have to interrupt"),
                key=self.cards.pile[-1],  # So that a late click does not fall on the next player's card.
            )

    def _pausing(self, seat: Seat, acting: str) -> Iterator[Offer]:
        # Sealed, so that AI wizards answer at once and do not wait on a person who is still reading.
        if seat in self.content:
            hint = "You have let it stand. Nobody is shown who is still deciding."
            yield Offer(self.think_again, "Think again", help=hint, weight=0, sealed=True)
            return
        hint = f"Anyone might hold the Joker, so everyone gets a moment to interrupt {acting}."
        says = ("pass", "go on", "let it stand", "no Joker from me")
        yield Offer(self.let_it_stand, "Let it stand", help=hint, weight=1, says=says, sealed=True)
        pace = "Stop waiting for me" if seat in self.unhurried else "Always wait for me"
        yield Offer(self.change_pace, pace, help="Whether these pauses end by themselves.", due=False)

    def _bungling(self, seat: Seat) -> Offer:
        wizard = self.wizards[seat]
        examples = [example.format(flaw=wizard.flaw, insecurity=wizard.insecurity) for example in MISHAPS]
        hint = (
            f"Your Insecurity ({wizard.insecurity}) or Flaw ({wizard.flaw}) makes you fail, by accident, "
            "in a funny way that sets everyone back."
        )
        return Offer(self.bungle, "Fail comically", {"words": Line("What goes wrong?", examples)}, help=hint)

    @move
    def let_it_stand(self, play: Play) -> None:
        self.content.append(play.seat)
        if not self.undecided:
            self.expire(play)
        elif play.by_ai:  # It never hesitates, so its answer gives nothing away.
            self.pause.withdraw(play, then=self.expire)

    @move
    def think_again(self, play: Play) -> None:
        self.content.remove(play.seat)

    @move
    def change_pace(self, play: Play) -> None:
        if play.seat in self.unhurried:
            self.unhurried.remove(play.seat)
        else:
            self.unhurried.append(play.seat)

    @move
    def play_joker(self, play: Play) -> None:
        """One click stops the table. The words can then take as long as they need."""
        assert self.before is not None
        before, self.before = self.before, None
        self.phase, self.bungler, self.turn = "bungling", play.seat, before.seat
        self.crisis, self.wizards[before.seat].bravado, self.vote = before.crisis, before.bravado, Vote()
        self.cards.joker, self.cards.joker_played = None, True
        self.cards.pile.pop()
        self.pause.close()
        name, interrupted = self.names[play.seat], self.names[before.seat]
        play.hush()
        play.show(f"{name} interrupts", pieces.tokens([JOKER]), f"So sorry, {interrupted}!")
        play.note(f"{interrupted}'s action comes to nothing.")

    @move
    def bungle(self, play: Play, words: str) -> None:
        self.phase = "playing"
        play.say(discreet(play, words), asked="A mishap")
        facts = f"{self.names[play.seat]} has blundered: “{words}” Describe the mess that it leaves."
        play.cue(
            facts, "The dust takes a while to settle.", topic="A comic mishap", place=self.scene.place, sentences=2
        )
        self.gain_bravado(play, self.turn, "For being interrupted")
