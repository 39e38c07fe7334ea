"""The rates behind docs/figures.md, from the recorded passages and the faults that a reading of them found.

    python benchmarks/narration_quality.py

cases/narration_faults.yaml quotes each fault. A passage that it does not quote was read and found sound, so read any
that are recorded anew: `narrator eval FOLDER --html FILE` shows them. A stale scenario is left out.
"""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from narrator.library.files import read_yaml

EVALS = Path(__file__).parents[1] / "evals"


@dataclass(frozen=True)
class Passage:
    scenario: str
    words: str
    rows: set[str]
    fell_back: bool


def passages(scenario):
    for step in scenario["takes"][0]["steps"]:
        briefs = [call["messages"] for call in step["calls"] if call["purpose"] == "narration"]
        if not briefs:
            continue
        brief = next(text for role, text in reversed(briefs[0]) if role == "user")
        decided = any(verdict["check"] == "outcome" for verdict in step["verdicts"])
        answers = "Answer that last line" in brief or (decided and ": “" in brief)
        rows = {row for row, counts in {"outcome": decided, "line": answers, "agency": True}.items() if counts}
        for shown in step["transcript"]:
            if shown["kind"] == "narration":
                yield Passage(scenario["name"], f"{shown['text']} {shown['stand_in']}", rows, bool(shown["stand_in"]))


def main():
    folders = [str(EVALS / name) for name in ("scenarios", "games", "quality")]
    command = [sys.executable, "-m", "narrator", "eval", *folders, "--json"]
    scenarios = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)["scenarios"]
    fresh = [scenario for scenario in scenarios if scenario["status"] != "stale"]
    told = [passage for scenario in fresh for passage in passages(scenario)]
    print(f"{len(scenarios) - len(fresh)} of {len(scenarios)} scenarios are stale.")
    for row, faults in read_yaml(Path(__file__).with_name("cases") / "narration_faults.yaml").data.items():
        quotes = [(each["name"], quote) for each in fresh for quote in faults.get(each["name"], ())]
        hits = {
            each: [at for at, p in enumerate(told) if p.scenario == each[0] and each[1] in p.words] for each in quotes
        }
        if lost := [each for each, found in hits.items() if not found]:
            raise SystemExit(f"These faults of {row} are in no passage, so the labels are out of date: {lost}")
        faulty = {found[0] for found in hits.values()}
        counted = faulty | {at for at, passage in enumerate(told) if row in passage.rows}
        print(
            f"{row}: {len(counted - faulty)} of {len(counted)} ({len(counted - faulty) / len(counted):.0%}) are sound."
        )
    print(f"{sum(passage.fell_back for passage in told)} of {len(told)} fell back to a plain sentence.")


if __name__ == "__main__":
    main()
