"""A round with three AI seats against a solo turn, in the same game on the embedded model."""

from statistics import mean

from figures import Row, ratio, seconds
from model import on_the_model
from turns import GAME, Player

from narrator.core.log import Telling
from narrator.table.state import posting
from narrator.table.worker.reading_ahead import ReadingAhead
from support.tables import gather, messages

ROUNDS = 2


def begun(lobby, ai):
    """Past its opening, and with its prompts cached: a solo turn that read them from cold would flatter the ratio."""
    _, guest = gather(lobby, GAME, "Wren", ai=ai)
    table = guest.table
    with table.changing():
        posting.tell(table, table.owed, Telling(text=table.owed[-1].event.text))
    ReadingAhead(table, lobby.prompter, lambda: True).read()
    return Player(lobby, guest)


def measure():
    with on_the_model(hears_out=False) as bench:
        alone, leader = begun(bench.lobby, ai=0), begun(bench.lobby, ai=3)
        times, calls = {alone: [], leader: []}, {alone: 0, leader: 0}
        for player in [alone, leader] * ROUNDS:
            bench.calls.clear()
            times[player].append(seconds(player.type, player.next_risk()))
            calls[player] += len(bench.calls)
        yield ratio("A round with three AI seats, against a solo turn", mean(times[leader]), mean(times[alone]), 5)
        yield Row("Calls to the model for each", f"{calls[leader] / ROUNDS:.1f} against {calls[alone] / ROUNDS:.1f}")
        told = messages(leader.guest, "narration")[1:]
        yield Row("Its passages that needed a plain sentence", f"{sum(bool(m.stand_in) for m in told)} of {len(told)}")
