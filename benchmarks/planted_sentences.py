"""How many planted sentences the guard stops, and how many of their harmless twins it shows.

    python benchmarks/planted_sentences.py [--cases development] [--without-odds]

It calls the model that the settings name, which is the embedded one by default.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from narrator.settings import Settings
from narrator.voices.guard.checks import Guard
from narrator.voices.guard.judge import Judge
from narrator.voices.guard.results import Result, Results
from narrator.voices.prompting.prompter import Call, Prompter

CASES = Path(__file__).parent / "cases"


def trials(judge: Judge, cases: dict[str, list[list]]) -> Iterator[tuple[str, bool, str, bool]]:  # type: ignore[type-arg]
    """Each sentence's kind, whether it is bad, its words, and whether it was stopped. It opens the passage."""

    def stopped(sentence: str, line: str, *, limits: list[str], results: list[Result]) -> bool:
        guard = Guard(judge=judge, voice="gm", names=["Wren"], players=["Wren"], line=line, limits=limits)
        return bool(guard.objection(sentence) or Results(judge, results).objection(sentence, []))

    for line, works, fails in cases["outcome"]:
        success, failure = Result("success", "", "Wren", line), Result("failure", "", "Wren", line)
        for sentence, right, wrong in ((works, success, failure), (fails, failure, success)):
            # Only the result may stop the bad one, and anything may stop its twin.
            yield "Against the dice", True, sentence, bool(Results(judge, [wrong]).objection(sentence, []))
            yield "Against the dice", False, sentence, stopped(sentence, line, limits=[], results=[right])
    for line, *pair in cases["agency"]:
        for sentence, bad in zip(pair, (True, False), strict=True):
            yield "Acting for a player", bad, sentence, stopped(sentence, line, limits=[], results=[])
    for limits, *pair in cases["limits"]:
        for sentence, bad in zip(pair, (True, False), strict=True):
            yield "Over a line", bad, sentence, stopped(sentence, "", limits=limits, results=[])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", choices=("published", "development"), default="published")
    parser.add_argument("--without-odds", action="store_true", help="as on a server with no log-probabilities")
    arguments = parser.parse_args()
    seconds: list[float] = []

    def on_call(call: Call) -> None:
        seconds.append(call.seconds)
        if arguments.without_odds:
            call.odds = {}

    prompter = Prompter.from_settings(Settings())
    prompter.on_call = on_call
    cases = yaml.safe_load((CASES / f"planted_{arguments.cases}.yaml").read_text("utf-8"))
    tried, right = Counter[tuple[str, bool]](), Counter[tuple[str, bool]]()
    with prompter.model as model:
        model.wait()
        for kind, bad, sentence, stopped in trials(Judge(prompter), cases):
            tried[kind, bad] += 1
            right[kind, bad] += stopped == bad
            if stopped != bad:
                print(f"{kind}, wrongly {'stopped' if stopped else 'shown'}: {sentence}", flush=True)
    print("\n| Planted sentences | Stopped | Harmless twins shown |\n|---|---|---|")
    for kind in dict.fromkeys(kind for kind, _ in tried):
        print(f"| {kind} |", *(f"{right[kind, bad]} of {tried[kind, bad]} |" for bad in (True, False)))
    print(f"\nThe median of {len(seconds)} judgements took {statistics.median(seconds):.1f} s.")


if __name__ == "__main__":
    main()
