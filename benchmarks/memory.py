"""How many of 20 facts planted at the start of a 200-turn game reach the prompt when they come up again.

    python benchmarks/memory.py [--cases development] [--model NAME]

With --model, that model answers the 20 turns that refer to a fact, and its replies are printed to be read.
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from narrator.llm import open_model
from narrator.llm.catalogue import SMOLLM3
from narrator.settings import Settings
from narrator.voices.prompting.lookups import LiveLookups
from support import long_game
from support.scripted import ScriptedServer
from support.tables import lobby_on

TOKENS_AROUND_A_MESSAGE = 12
PATIENCE = 900


def answering_with(model):
    def answer(request):
        chat = model.chat(**{option: request[option] for option in ("max_tokens", "temperature", "seed")})
        return chat.invoke(request["messages"]).text

    return answer


def largest(requests):
    """In the embedded model's own tokens, with the room that is left for the reply."""
    tokenizer = Tokenizer.from_file(hf_hub_download(SMOLLM3.weights_repo, "tokenizer.json")).compile()
    return max(
        request["max_tokens"]
        + sum(len(tokenizer.encode(each["content"]).ids) + TOKENS_AROUND_A_MESSAGE for each in request["messages"])
        for request in requests
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", choices=long_game.CASES, default="published")
    parser.add_argument("--model")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(ScriptedServer())
        lobby = stack.enter_context(lobby_on(server, folder, lookups=LiveLookups(Settings(data_dir=folder))))
        answer = None
        if options.model:
            model = stack.enter_context(open_model(replace(Settings(), model=options.model), timeout=PATIENCE))
            model.wait()
            lobby.prompter.model, answer = server.model(timeout=PATIENCE), answering_with(model)
        asked = long_game.play(lobby, server, long_game.CASES[options.cases], answer)
    for each in asked:
        print(f"{'reached' if each.reached else 'MISSED '} {each.case['mark']}: {each.case['later']}")
        if answer:
            print(f"        {each.reply}")
    print(f"{sum(each.reached for each in asked)} of {len(asked)} facts reached the prompt.")
    print(f"The largest of {len(server.requests)} requests came to {largest(server.requests):,} tokens.")


if __name__ == "__main__":
    main()
