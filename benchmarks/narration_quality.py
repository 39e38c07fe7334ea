"""The rates behind docs/narration.md, from the recorded replies and the faults that a reading of them found.

    python benchmarks/narration_quality.py

cases/narration_faults.yaml quotes each fault. A reply that it does not quote was read and found sound, so read any
that are recorded anew: `narrator eval FOLDER --html FILE` shows them.
"""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from narrator.library.files import read_yaml

EVALS = Path(__file__).parents[1] / "evals"
ROLE_GAMES = ("are-you-my-maker", "our-bed-is-but-a-mossy-stone", "speak-with-dead")


@dataclass(frozen=True)
class Turn:
    scenario: str
    words: str
    rows: set[str]
    flagged: set[str]
    """The built-in checks that failed what was shown."""


def turns(scenario):
    for step in scenario["takes"][0]["steps"]:
        shown = [verdict for verdict in step["verdicts"] if verdict["on"] == "shown"]
        checks, told = {verdict["check"] for verdict in shown}, step["transcript"]
        narrated = any(call["purpose"] == "narration" for call in step["calls"])
        rows = {
            "outcome": narrated and ("outcome" in checks or any(each["good"] is not None for each in told)),
            "agency": "agency" in checks,
            "role": step["speeches"] and scenario["game"] in ROLE_GAMES,
            "secrets": scenario["name"] == "secrets" and "whisper" in step["title"],
            "answers": scenario["name"].startswith("answers-") and "ask:" in step["title"],
            "form": narrated,
        }
        yield Turn(
            scenario["name"],
            " ".join([step["title"], *(each["text"] for each in told)]),
            {row for row, counts in rows.items() if counts},
            {verdict["check"].replace("answer.contains_any", "answers") for verdict in shown if not verdict["passed"]},
        )


def main():
    folders = [str(EVALS / name) for name in ("scenarios", "games", "quality")]
    command = [sys.executable, "-m", "narrator", "eval", *folders, "--json", "--strict"]
    scenarios = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)["scenarios"]
    played = [turn for scenario in scenarios for turn in turns(scenario)]
    for row, faults in read_yaml(Path(__file__).with_name("cases") / "narration_faults.yaml").data.items():
        counted = [turn for turn in played if row in turn.rows]
        quotes = [(name, quote) for name, quoted in faults.items() for quote in quoted]
        hits = {each: [t for t in counted if t.scenario == each[0] and each[1] in t.words] for each in quotes}
        if lost := [each for each, found in hits.items() if not found]:
            raise SystemExit(f"These faults of {row} are in no reply, so the labels are out of date: {lost}")
        faulty = [turn for turn in counted if any(turn in found for found in hits.values())]
        sound, caught = len(counted) - len(faulty), sum(row in turn.flagged for turn in faulty)
        alarms = sum(row in turn.flagged for turn in counted) - caught
        print(
            f"{row}: {sound} of {len(counted)} ({sound / len(counted):.1%}) are sound. "
            f"The checks found {caught} of the {len(faulty)} faults, and failed {alarms} sound turns."
        )


if __name__ == "__main__":
    main()
