"""The questions and wishes that search is measured on, in two halves. Tune on the first, and leave the other unread."""

from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from narrator.library.files import read_yaml

FOLDER = Path(__file__).parents[1] / "retrieval"
HALVES = ("tuning", "held out")
KINDS = ("short", "longer", "wishes")


@dataclass(frozen=True)
class Case:
    """A wish for `game`, or a question on it whose answering passage holds one of `answers`."""

    game: str
    query: str
    answers: tuple[str, ...] = ()

    def answered_by(self, text):
        return any(answer in " ".join(text.split()) for answer in self.answers)

    def place(self, index):
        """Where the right result came among the top three, from 1, or None."""
        if self.answers:
            right = [self.answered_by(passage.text) for passage in index.search(self.game, self.query)]
        else:
            right = [slug == self.game for slug in index.find_games(self.query)]
        return right.index(True) + 1 if any(right) else None


def cases(kind, half):
    """A checksum deals each game's cases into the halves, so that their writer does not choose."""
    games = (
        read_yaml(FOLDER / "wishes.yaml").data if kind == "wishes" else read_yaml(FOLDER / "questions.yaml").data[kind]
    )
    for game, queries in games.items():
        for query in sorted(queries, key=lambda query: crc32(query.encode()))[HALVES.index(half) :: 2]:
            yield _case(game, query, [] if kind == "wishes" else queries[query])
    if half == "tuning":
        for game, queries in read_yaml(FOLDER / "more_questions.yaml").data.get(kind, {}).items():
            yield from (_case(game, query, answers) for query, answers in queries.items())


def _case(game, query, answers):
    return Case(game, query, (answers,) if isinstance(answers, str) else tuple(answers))
