"""A turn: play a card and narrate what it allows, or pass."""

from collections.abc import Iterator
from functools import partial

from narrator.core import Card, Choice, Line, Offer, Play, Seat, Tally, move, pieces
from narrator.games.rise_of_the_necrobakers_sourdough.actions import Action, actions
from narrator.games.rise_of_the_necrobakers_sourdough.bakery import YES_OR_NO, Before
from narrator.games.rise_of_the_necrobakers_sourdough.cards import ACE, discreet, value
from narrator.games.rise_of_the_necrobakers_sourdough.crisis import IDEAS
from narrator.games.rise_of_the_necrobakers_sourdough.joker import Interrupting
from narrator.games.rise_of_the_necrobakers_sourdough.words import MOODS

IS_IT_OVER = "Is the Crisis over?"


class TakingTurns(Interrupting):
    moods_used: int = 0

    def turns(self, seat: Seat) -> Iterator[Offer]:
        match self.phase:
            case "playing" if seat == self.turn:
                yield from [self._choosing(seat)] if self.cards.playable(seat) else self._passing()
            case "devising" if seat == self.turn:
                trouble = Line("What new trouble threatens the bakery, or your jobs?", IDEAS, most=300)
                hint = "Ask the others for ideas, then name it. It may be as small as a complaint or as big as a demon."
                yield Offer(self.devise, "Devise the Crisis", {"trouble": trouble}, help=hint)
            case "narrating" if seat == self.turn:
                yield from self._narrating(seat)
            case "voting on the crisis":
                hint, leaning = f"{self.crisis.trouble} A tie means no.", self.crisis.leaning
                yield from self.vote.offers(seat, IS_IT_OVER, YES_OR_NO, self.settle_crisis, weights=leaning, help=hint)

    def _choosing(self, seat: Seat) -> Offer:
        trump = self.wizards[seat].trump
        # Playing low keeps the scene going, and a trump is best played before an ace shuts it out.
        playable = sorted(self.cards.playable(seat), key=lambda card: (value(card), card != trump))
        labels = {card: f"{card.name}{_use(card, trump)}" for card in playable}
        choice = Choice("Your card", labels, weights={card: 0.15**place for place, card in enumerate(playable)})
        hint = "Then tell what happens. A low card leaves the others room to play."
        return Offer(self.play_card, "Play a card", {"card": choice}, help=hint, weight=1, says=("I play a card",))

    def _passing(self) -> Iterator[Offer]:
        detail = Line("What small sight, sound or smell is in the background?", MOODS)
        hint = "You have no card high enough. Add to the mood, and leave the plot where it is."
        yield Offer(self.pass_turn, "Pass, with a detail", {"detail": detail}, help=hint, weight=0.2)
        hint = "Use a ready-made detail."
        yield Offer(self.pass_quickly, "Just pass", help=hint, weight=1, says=("pass", "I pass", "I can't play"))

    def _narrating(self, seat: Seat) -> Iterator[Offer]:
        allowed = list(actions(self.cards.pile[-1], self.wizards[seat], self.crisis))
        hook = f"{self.names[self.scene.focus]}'s problem: “{self.scene.hook}”"
        lead = f" Bring in {self.flavour}." if len(self.cards.pile) == 1 else ""
        for action in allowed:
            yield Offer(
                partial(self.narrate, action=action),
                action.label,
                {"words": Line(action.question, action.examples)},
                help=f"{hook} {action.limit}{lead}" if action is allowed[0] else f"{action.limit}{lead}",
                weight=action.weight,
                says=action.says,
                risky=len(allowed) > 1 and action is allowed[0],
            )

    @move
    def play_card(self, play: Play, card: Card) -> None:
        seat, wizard = play.seat, self.wizards[play.seat]
        self.before = Before(seat=seat, bravado=wizard.bravado, crisis=self.crisis.model_copy(deep=True))
        self.phase, self.scene.passes = "narrating", 0
        self.cards.hands[seat].remove(card)
        self.cards.pile.append(card)
        play.show(f"{self.names[seat]} plays", pieces.cards([card]), f"The {card.name}")
        if len(self.cards.pile) == 1:
            play.note(f"{card.suit.capitalize()} lead, which brings in {self.flavour}.")
        if card == wizard.trump:
            self.gain_bravado(play, seat, "A trump")
        if value(card) == ACE:
            self._raise_crisis(play, card)

    def _raise_crisis(self, play: Play, ace: Card) -> None:
        self.before = None  # The Joker cannot touch an ace.
        if not self.crisis.over:
            self.crisis.aces.append(ace)
            play.note(f"The Crisis rises to level {self.crisis.level}.")
        if not self.crisis.trouble:
            self.phase = "devising"

    @move
    def devise(self, play: Play, trouble: str) -> None:
        self.phase, self.crisis.trouble = "narrating", discreet(play, trouble)
        play.fact(f"Today's Crisis: {trouble}")

    @move
    def narrate(self, play: Play, action: Action, words: str) -> None:
        self.wizards[play.seat].bravado -= action.cost
        self.phase, self.turn = "playing", self.others(play.seat)[0]
        play.say(discreet(play, words), asked=action.label)
        if action.kind == "advance":
            self._cue_crisis(play, self.crisis.stage.shown)
        elif action.kind == "ease":
            self._lower_crisis(play)
        else:
            self.pause_after(play, words)

    def _lower_crisis(self, play: Play) -> None:
        """The vote waits for everyone, so it serves as the Joker's pause."""
        self.crisis.aces.pop()
        self.crisis.eased += 1
        play.note(f"The Crisis falls to level {self.crisis.level}.")
        self.phase = "voting on the crisis"
        self.vote.open(self.players)

    def settle_crisis(self, play: Play, tally: Tally) -> None:
        self.phase = "playing"
        self.crisis.over = self.carried(play, IS_IT_OVER, tally)
        play.note("This scene is the last of the day." if self.crisis.over else "An ace goes back into the deck.")
        self._cue_crisis(play, f"Things calm down. {self.crisis.stage.shown}")

    def _cue_crisis(self, play: Play, request: str) -> None:
        stage, facts = self.crisis.stage, f"{request} The trouble: {self.crisis.trouble}"
        play.cue(facts, self.crisis.told, topic=stage.heading, place=self.scene.place, sentences=2)

    @move
    def pass_quickly(self, play: Play) -> None:
        self.pass_turn(play, MOODS[self.moods_used % len(MOODS)])
        self.moods_used += 1

    @move
    def pass_turn(self, play: Play, detail: str) -> None:
        play.say(discreet(play, detail), asked="Passing")
        self.before, self.turn = None, self.others(play.seat)[0]
        self.scene.passes += 1
        if self.scene.passes == len(self.players):
            self.phase = "finishing"


def _use(card: Card, trump: Card) -> str:
    if card == trump:
        return " (your trump)"
    return " (the Crisis)" if value(card) == ACE else " (magic)" if card.suit == "diamonds" else ""
