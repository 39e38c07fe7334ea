"""Turns on the embedded model."""

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import mean, median

from figures import Row, ratio, seconds
from turns import GAME, RISKS, Player

from narrator.llm import open_model
from narrator.settings import Settings
from narrator.table import Lobby
from narrator.voices.prompting.lookups import LiveLookups
from narrator.voices.prompting.prompter import Prompter
from support.tables import gather

REPLY_TOKENS = 70
TURNS = 5
PRESSED_GAME, LONG_GAME = "our-bed-is-but-a-mossy-stone", "21-pacts"
PEOPLE = ("Wren", "Otto", "Mabel", "Idris", "Juno")


@dataclass
class HeldPrompter(Prompter):
    """Every narration is exactly as long as the baseline's reply."""

    def stream(self, purpose, prompt, **options):
        held = purpose == "narration"
        self.model.extra_fields = {"ignore_eos": True} if held else {}
        return super().stream(purpose, prompt, **options | ({"max_tokens": REPLY_TOKENS} if held else {}))


class Bench:
    def __init__(self, lobby, hears_out):
        self.lobby, self.calls = lobby, []
        lobby.prompter = replace(lobby.prompter, on_call=self.calls.append, hears_out=hears_out)

    def begin(self, slug, *names, ai=0):
        players = [Player(self.lobby, guest) for guest in gather(self.lobby, slug, *names, ai=ai)[1:]]
        players[0].settle()
        return players

    def bare_call(self, line):
        """The last narration's conversation and the player's line, with nothing of ours between them and the server."""
        last = next(call for call in reversed(self.calls) if call.purpose in ("narration", "retry"))
        turns = [*last.messages, ("assistant", last.reply), ("user", line)]
        for _ in self.lobby.model.connect()._client.chat.completions.create(
            model=self.lobby.model.status.name,
            messages=[{"role": role, "content": content} for role, content in turns],
            max_tokens=REPLY_TOKENS,
            extra_body={"ignore_eos": True},
            stream=True,
        ):
            pass

    def against_bare(self, what, most, turn, next_line):
        """The bare call goes first, as the turn then finds the same history in the cache and leaves its own there."""
        turn(next_line())
        pairs = [(seconds(self.bare_call, line := next_line()), seconds(turn, line)) for _ in range(TURNS)]
        bare, ours = map(median, zip(*pairs, strict=True))
        return ratio(f"{what}, against a bare call", ours, bare, most)

    def press_until_told(self, player):
        """Many moves are only a step of a turn, and call no model."""
        calls = len(self.calls)
        while len(self.calls) == calls:
            player.press()

    def timed(self, turn, times):
        """Seconds for each, and the fresh tokens of every call."""
        self.calls.clear()
        return [seconds(turn) for _ in range(times)], [call.fresh_tokens for call in self.calls]


def against_the_baseline(bench):
    [player] = bench.begin(PRESSED_GAME, "Wren")
    yield bench.against_bare("A pressed move", 1.3, player.press, player.next_talk)
    [player] = bench.begin(GAME, "Wren")
    yield bench.against_bare("Typed talk", 1.3, player.type, player.next_talk)
    yield bench.against_bare("A typed move with a roll", 2, player.type, player.next_risk)


def as_played(bench):
    def fresh(what, tokens, most):
        measured = f"{median(tokens):.0f}, of {len(tokens)} calls"
        return Row(f"Fresh prompt tokens a call, median, {what}", measured, str(most), median(tokens) <= most)

    def risk(player):
        player.type(player.next_risk())

    [player] = bench.begin(GAME, "Wren")
    rolled, solo = bench.timed(partial(risk, player), TURNS)
    [player] = bench.begin(PRESSED_GAME, "Wren")
    pressed, more = bench.timed(player.press, TURNS)
    yield fresh("solo", solo + more, 100)
    yield Row("A solo turn, median", f"{median(pressed):.0f} s pressed; {median(rolled):.0f} s typed, with a roll")

    players = bench.begin(GAME, *PEOPLE)
    rounds, _ = bench.timed(lambda: [player.type(line) for player, line in zip(players, RISKS, strict=False)], 1)
    yield Row("A round of five people, each with a roll and a narration", f"{mean(rounds):.0f} s")

    [player] = bench.begin(LONG_GAME, "Wren")
    bench.press_until_told(player)  # The narrator reads its brief.
    turns, _ = bench.timed(partial(bench.press_until_told, player), TURNS)
    yield Row("A turn of a long game, 21 Pacts", f"{mean(turns):.0f} s")


@contextmanager
def on_the_model(prompter=Prompter, *, hears_out=True):
    """With a server of its own, and so an empty cache."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(data_dir=Path(folder), database_url=None, chroma_url=None)
        model = open_model(Settings(model=None, base_url=None, api_key=None))
        with Lobby(settings, prompter(model, LiveLookups(settings)), background=False) as lobby:
            model.wait()
            yield Bench(lobby, hears_out)


def measure():
    for prompter, rows in ((HeldPrompter, against_the_baseline), (Prompter, as_played)):
        with on_the_model(prompter) as bench:
            yield from rows(bench)
