from typing import Literal

import pytest

from narrator.core import Offer, Phased, Progress, Role, during, move
from support.sitting import Sitting


class Supper(Phased):
    slug = "supper"
    roles = (Role("guest", "Guest", 2, 2),)
    endings = {"fed": "All are fed."}

    phase: Literal["serving", "eating"] = "serving"
    progress: Progress = Progress()

    def begin(self, play):
        self.progress.begin_round(self.players, in_turn=True)

    @during("serving", "eating")
    def goes(self, seat):
        if seat in self.progress.awaited:
            yield Offer(self.go, self.phase)

    @during("eating")
    def toasts(self, seat):
        yield Offer(self.go, "toast", due=False)

    @move
    def go(self, play):
        if self.progress.moved(play.seat):
            self.phase = "eating"
            self.progress.begin_round(self.players, in_turn=False)

    def view(self, seat):
        return ()


def test_offers_follow_the_phase_and_its_order():
    supper = Sitting(Supper)
    assert (supper.match.due, Supper.phases()) == (["guest-1"], ("serving", "eating"))
    assert supper.move("guest-1", "serving").move("guest-2", "serving").match.due == ["guest-1", "guest-2"]
    assert [offer.label for offer in supper.match.offers("guest-2")] == ["eating", "toast"]


def test_a_method_for_an_unknown_phase_is_refused():
    with pytest.raises(TypeError, match="'sleeping'"):

        class Late(Supper):
            @during("sleeping")
            def dreams(self, seat):
                yield from ()
