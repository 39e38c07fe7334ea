"""The calls that keep the stage, against the rest of a solo turn, on the embedded model."""

from figures import ratio, seconds
from model import on_the_model
from turns import GAME

from narrator.table.worker.reading_ahead import ReadingAhead

TURNS = 5


def measure():
    with on_the_model(hears_out=False) as bench:
        [player] = bench.begin(GAME, "Wren")
        ReadingAhead(player.guest.table, bench.lobby.prompter, lambda: True).read()  # As while the opening is read.
        player.type(player.next_risk())
        bench.calls.clear()
        turn = sum(seconds(player.type, player.next_risk()) for _ in range(TURNS)) / TURNS
        upkeep = sum(call.seconds for call in bench.calls if call.purpose == "stage") / TURNS
    yield ratio("Keeping the stage, against the rest of a turn", upkeep, turn - upkeep, 0.2)
