"""Memory, Rage and Regret, as each mask demands."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from pydantic import BaseModel

from narrator.core import (
    Answers,
    Choice,
    Game,
    Line,
    Number,
    Offer,
    Pieces,
    Play,
    Role,
    Sealed,
    Seat,
    Tally,
    Turns,
    Vote,
    Widget,
    Window,
    each,
    move,
    pieces,
)
from narrator.games.we_who_once_ruled.words import ENVY, LOSS, MASK, MEMORY, RAGE, REGRET, RETORTS

PATCHES = 10
RAGE_VOTES = 2
NOISES = {"Hiss": "hisses", "Laugh": "laughs"}


class Mask(BaseModel):
    red: int = 0
    black: int = 0

    @property
    def bare(self) -> int:
        return PATCHES - self.red - self.black

    @property
    def mood(self) -> Literal["Memory", "Rage", "Regret"]:
        return "Regret" if self.black else "Memory" if self.bare else "Rage"


class WeWhoOnceRuled(Game):
    slug = "we-who-once-ruled"
    roles = (Role("vampire", "Vampire", 3, 6),)
    endings = {"alone": "One vampire remains."}

    phase: Literal["masking", "speaking", "envying", "gloating", "smearing", "defending", "pointing"] = "masking"
    answers: Answers = Answers()
    masks: dict[Seat, Mask] = {}
    turns: Turns = Turns()
    """The Twice-Dead are the players who are no longer in it."""
    listeners: Window = Window()
    rival: Seat = ""
    smears: Sealed[int] = Sealed[int]()
    pointing: Vote = Vote()
    tied_votes: int = 0

    def begin(self, play: Play) -> None:
        self.masks = {seat: Mask() for seat in self.players}
        self.turns = Turns(order=self.players)
        play.note("You are the last vampires. Envy reddens a mask, a wholly red mask must kill, and one will remain.")

    def silenced(self, seat: Seat) -> str | None:
        return (
            None if seat in self.turns.order else "The Twice-Dead have no words. You can still hiss, laugh and point."
        )

    def offers(self, seat: Seat) -> Iterator[Offer]:
        next_to_reply = self.listeners.waiting[:1] == [seat]
        match self.phase:
            case "masking":
                yield from self.answers.offers(seat, each(self.players, MASK), self.gather, together=True, setup=True)
            case "speaking" if seat == self.turns.current:
                yield self.speaking(seat)
            case "envying" if next_to_reply:
                line = ENVY.line
                yield Offer(self.challenge, ENVY.label, {"words": line}, help=ENVY.help, says=line.examples)
                yield from self.listeners.offers(seat, "Do not challenge", self.turn_to_loss, weight=1.5)
            case "gloating" if next_to_reply:
                yield Offer(self.gloat, LOSS.label, {"words": LOSS.line}, help=LOSS.help)
            case "smearing" if self.smears.awaits(seat):
                bare = self.masks[seat].bare
                patches = Number("Patches to paint red", 1, bare, likely=range(min(2, bare), min(6, bare) + 1))
                hint = "The redder mask wins, and the other takes a black mark. A mask that is all red must rage."
                yield Offer(self.smear, "Smear your mask", {"patches": patches}, help=hint, sealed=True)
            case "defending" if seat == self.rival:
                hint = f"{self.names[self.turns.current]} has come to destroy you. Tell how you meet them."
                yield Offer(self.defend, "Answer the attack", {"words": Line("Your words", RETORTS)}, help=hint)
            case "pointing":
                rivals, hint = self.named(self.rivals), "Whoever loses must destroy their mask."
                yield from self.pointing.offers(seat, "Point to the winner", rivals, self.judge, help=hint)
        if seat not in self.turns.order:
            for label, noise in NOISES.items():
                hint, says = "The Twice-Dead have no words.", ("hsss",) if label == "Hiss" else ("ha ha ha",)
                yield Offer(partial(self.haunt, noise=noise), label, help=hint, due=False, weight=0.2, says=says)

    def speaking(self, seat: Seat) -> Offer:
        mask = self.masks[seat]
        if mask.mood == "Regret":
            patches = Number("Patches to paint red", mask.black, PATCHES - mask.red, likely=[mask.black])
            return Offer(self.regret, REGRET.label, {"words": REGRET.line, "patches": patches}, help=REGRET.help)
        if mask.mood == "Rage":
            victim = Choice("Who", self.named(self.remaining(seat)), weights={})
            return Offer(self.rage, RAGE.label, {"victim": victim, "words": RAGE.line}, help=RAGE.help)
        return Offer(self.remember, MEMORY.label, {"words": MEMORY.line}, help=MEMORY.help)

    def remaining(self, besides: Seat) -> list[Seat]:
        return [seat for seat in self.others(besides) if seat in self.turns.order]

    @property
    def rivals(self) -> tuple[Seat, Seat]:
        return self.turns.current, self.rival

    def gather(self, play: Play) -> None:
        self.phase = "speaking"
        play.scene("The last court")
        play.cue(
            "Describe the ruined ballroom where the last vampires in the world gather, masked.",
            "The last vampires take their places in the ruined hall.",
            topic="the last court",
            sentences=2,
        )

    @move
    def remember(self, play: Play, words: str) -> None:
        play.say(MEMORY.spoken(words))
        self.phase = "envying"
        self.listeners.open(seat for seat in self.remaining(play.seat) if self.masks[seat].bare)
        if not self.listeners.waiting:
            self.turn_to_loss(play)

    def turn_to_loss(self, play: Play) -> None:
        self.phase = "gloating"
        self.listeners.open(self.remaining(self.turns.current))

    @move
    def gloat(self, play: Play, words: str) -> None:
        play.say(LOSS.spoken(words))
        self.listeners.withdraw(play, self.pass_turn)

    @move
    def challenge(self, play: Play, words: str) -> None:
        play.say(ENVY.spoken(words))
        self.phase, self.rival = "smearing", play.seat
        self.listeners.close()
        self.smears.open(self.rivals)

    @move
    def smear(self, play: Play, patches: int) -> None:
        if not (smears := self.smears.seal(play.seat, patches)):
            return
        for seat, smeared in smears.items():
            self.masks[seat].red += smeared
        loser, winner = sorted(smears, key=lambda seat: self.masks[seat].red)
        shown = pieces.tokens(f"{self.names[seat]}: {self.masks[seat].red} red" for seat in smears)
        mask = self.masks[loser]
        if mask.red == self.masks[winner].red:
            play.show("The masks are shown", shown, "neither is redder, so the turn passes")
        else:
            mask.black += 1
            mask.red = min(mask.red, PATCHES - mask.black)
            play.show("The masks are shown", shown, f"{self.names[winner]} is redder")
            play.note(f"{self.names[winner]} prevails, and {self.names[loser]} takes a black mark.")
        self.pass_turn(play)

    @move
    def regret(self, play: Play, words: str, patches: int) -> None:
        play.say(REGRET.spoken(words))
        play.note(f"Nobody answers. {self.names[play.seat]} hides the black under red.")
        self.masks[play.seat] = Mask(red=self.masks[play.seat].red + patches)
        self.pass_turn(play)

    @move
    def rage(self, play: Play, victim: Seat, words: str) -> None:
        play.note(f"{self.names[play.seat]} turns on {self.names[victim]}.")
        play.say(RAGE.spoken(words))
        self.phase, self.rival = "defending", victim

    @move
    def defend(self, play: Play, words: str) -> None:
        play.say(words)
        self.call_for_pointing()

    def call_for_pointing(self) -> None:
        self.phase = "pointing"
        self.pointing.open(seat for seat in self.players if seat not in self.rivals)

    def judge(self, play: Play, tally: Tally) -> None:
        winner = tally.winner
        fingers = pieces.tokens(self.names[seat] for seat in tally.votes.values())
        play.show("The others point", fingers, f"{self.names[winner]} wins" if winner else "a tie")
        if not winner:
            self.tied_votes += 1
            if self.tied_votes < RAGE_VOTES:
                self.call_for_pointing()
                return
            heads = play.chance.toss()
            winner = self.turns.current if heads else self.rival
            play.show("Heads for the attacker", pieces.coins([heads]), f"{self.names[winner]} wins")
        (loser,) = (seat for seat in self.rivals if seat != winner)
        self.pass_turn(play)
        self.turns.remove(loser)
        self.destroy(play, self.names[loser], self.names[winner])

    def destroy(self, play: Play, loser: str, winner: str) -> None:
        play.fact(f"{winner} has destroyed {loser}, who is Twice-Dead and will never speak again.")
        if len(self.turns.order) > 1:
            play.cue(
                f"Describe the mask of {loser} breaking, as {winner} destroys them.",
                f"{loser}'s mask breaks.",
                sentences=2,
            )
            return
        play.cue(
            f"{winner} is the last vampire in the world. Describe the hall, the broken masks and the hissing dead.",
            f"{winner} rules at last, over a floor of broken masks.",
            topic="the last court",
            sentences=2,
        )
        self.end(play, "alone", self.turns.order)

    @move
    def haunt(self, play: Play, noise: str) -> None:
        play.note(f"{self.names[play.seat]} circles with a broken mask, and {noise}.")

    def pass_turn(self, play: Play) -> None:
        self.phase, self.rival, self.tied_votes = "speaking", "", 0
        self.turns.advance()

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        for vampire, mask in self.masks.items():
            if vampire in self.turns.order:
                paint = pieces.tokens(["🟥"] * mask.red + ["⬛"] * mask.black + ["⬜"] * mask.bare)
                yield Pieces(self.names[vampire], paint, f"{mask.mood}: {mask.red} of {PATCHES} red")
            else:
                yield Pieces(self.names[vampire], [], "Twice-Dead")
