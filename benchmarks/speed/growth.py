"""Whether turns cost more tokens as a game goes on. Replies are scripted, and the server's cache is worked out."""

import tempfile
from itertools import takewhile
from operator import eq
from pathlib import Path
from statistics import mean

from figures import ratio
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from turns import GAME, Player, storyteller

from narrator.llm.catalogue import SMOLLM3
from narrator.table.state import moves
from narrator.voices.prompting.lookups import LiveLookups
from support.scripted import ScriptedServer
from support.tables import gather, lobby_on

TURNS = 200


class Meter:
    """Counts what each call writes, and reads beyond the longest start that it shares with the last of its kind."""

    def __init__(self):
        self._tokenizer = Tokenizer.from_file(hf_hub_download(SMOLLM3.weights_repo, "tokenizer.json")).compile()
        self._cached, self.tokens = {}, 0

    def count(self, call):
        turns = [*call.messages, ("assistant", call.reply)]
        text = "".join(f"<|im_start|>{role}\n{words}<|im_end|>\n" for role, words in turns)
        tokens, slot = self._tokenizer.encode(text).ids, call.purpose.replace("retry", "narration")
        slot = call.messages[0] if slot == "judge" else slot  # Each of its questions has a prompt of its own.
        self.tokens += len(tokens) - sum(takewhile(bool, map(eq, tokens, self._cached.get(slot, []))))
        self._cached[slot] = tokens


def measure():
    meter, costs = Meter(), []
    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as server:
        server.respond, lookups = storyteller(server), LiveLookups(server.settings(data_dir=Path(folder)))
        with lobby_on(server, Path(folder), lookups=lookups) as lobby:
            lobby.prompter.on_call = meter.count
            player = Player(lobby, gather(lobby, GAME, "Wren")[1])
            player.settle()
            table = player.guest.table
            state = table.match.snapshot()["state"]
            for turn in range(TURNS):
                before = meter.tokens
                player.type(player.next_risk() if turn % 2 else player.next_wandering())
                moves.arrange(table, state)  # Or the adventure would end.
                player.keep_journal()
                costs.append(meter.tokens - before)
    what = "Fresh and written tokens a turn, turns 100 to 200 against 10 to 50"
    yield ratio(what, mean(costs[99:200]), mean(costs[9:50]), 1.2, "tokens", places=0)
