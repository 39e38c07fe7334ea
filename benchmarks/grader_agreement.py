"""How well each grader agrees with labels that were made by reading.

    python benchmarks/grader_agreement.py [--tuning] [--grader MODEL --grader-url URL] [COUNT ...]

A checksum of its text deals each passage to the tuning half or the held-out one. Only the tuning half's disagreements
are ever listed. Real faults are few, so planted ones are counted beside them: a sound passage under the opposite roll,
the passage before told again for a new line, and the pairs in cases/planted_passages.yaml.
"""

import argparse
import time
import zlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from narrator.evals.grading.choice import open_grader
from narrator.evals.grading.grades import COUNTS, applies
from narrator.evals.occasion import RECENT_PASSAGES, Occasion
from narrator.evals.results import Rate
from narrator.library.files import read_yaml
from narrator.settings import Settings

CASES = Path(__file__).with_name("cases")
OPPOSITE = {"success": "failure", "failure": "success"}


class Case(NamedTuple):
    count: str
    kind: str
    """real, planted or sound."""
    text: str
    occasion: Occasion
    dealt_by: str


def recorded():
    for passages in read_yaml(CASES / "graded_passages.yaml").data.values():
        for place, passage in enumerate(passages):
            text, earlier = passage["text"], [each["text"] for each in passages[:place]][-RECENT_PASSAGES:]
            occasion = Occasion(**passage["occasion"], earlier=earlier)
            for count in COUNTS:
                if not applies(count, occasion) or count in passage.get("unsure", ()):
                    continue
                is_faulty = count in passage.get("faults", ())
                yield Case(count, "real" if is_faulty else "sound", text, occasion, text)
                if count == "outcome" and not is_faulty:
                    opposite = occasion.model_copy(update={"outcomes": (OPPOSITE[occasion.outcomes[0]],)})
                    yield Case(count, "planted", text, opposite, text)
                if count == "line" and earlier and occasion.lines:
                    yield Case(count, "planted", earlier[-1], occasion, text)


def planted():
    for count, pairs in read_yaml(CASES / "planted_passages.yaml").data.items():
        for given, faulty, sound in pairs:
            occasion = Occasion(**{"voice": given} if count == "role" else {count: [given]})
            yield Case(count, "planted", faulty, occasion, faulty)
            yield Case(count, "sound", sound, occasion, faulty)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", default=COUNTS)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--grader")
    parser.add_argument("--grader-url")
    arguments = parser.parse_args()
    cases = [case for case in (*recorded(), *planted()) if zlib.crc32(case.dealt_by.encode()) % 2 != arguments.tuning]
    with open_grader(Settings(), arguments.grader, arguments.grader_url) as grader:
        for count in arguments.counts:
            flagged, started = defaultdict(list), time.process_time()
            for case in (case for case in cases if case.count == count):
                grade = grader.grade(count, case.text, case.occasion)
                flagged[case.kind].append(not grade.passed)
                if arguments.tuning and grade.passed != (case.kind == "sound"):
                    print(f"  {case.kind} {grade.score}: {grade.why if case.kind == 'sound' else case.text}")
            seconds = (time.process_time() - started) / sum(map(len, flagged.values()))
            rates = "; ".join(f"{kind} {Rate.among(flagged[kind])}" for kind in ("real", "planted", "sound"))
            print(f"{count} failed: {rates}. {seconds:.2f} s of processor time each.", flush=True)


if __name__ == "__main__":
    main()
