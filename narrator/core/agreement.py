"""Something that happens only when everyone wants it, such as the end of a game that has no other."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pydantic import BaseModel

from narrator.core.offers import Offer
from narrator.core.play import Play
from narrator.core.seats import Seat

EAGER = 1000
"""AI seats never stand in the way of what another seat proposes."""


class Agreement(BaseModel):
    agreed: list[Seat] = []

    def offers(
        self,
        seat: Seat,
        voters: Mapping[Seat, str],
        proposal: str,
        then: Callable[[Play], None],
        *,
        weight: float = 0,
        says: Sequence[str] = (),
        final: bool = True,
    ) -> Iterator[Offer]:
        """Any voter may propose, an AI seat as readily as `weight` says. Play goes on while the others answer."""

        def propose(play: Play) -> None:
            if len(voters) > 1:
                play.note(f"{voters[seat]} proposes: {proposal}")
            agree(play)

        def agree(play: Play) -> None:
            self.agreed.append(seat)
            if set(voters) <= set(self.agreed):
                self.agreed = []
                then(play)

        def decline(play: Play) -> None:
            self.agreed = []
            play.note(f"{voters[seat]} would rather play on.")

        if seat not in voters:
            return
        # If the last to be asked has left the game, someone has to propose afresh.
        if not self.agreed or set(voters) <= set(self.agreed):
            yield Offer(propose, proposal, due=False, weight=weight, says=says, final=final)
        elif seat not in self.agreed:
            assent = ("yes", "agreed", "I agree", "let's do that")
            yield Offer(agree, f"Agree: {proposal}", weight=EAGER, says=assent, final=final)
            dissent = ("no", "not yet", "I disagree", "let's keep playing")
            yield Offer(decline, "Not yet", weight=0, says=dissent)
