"""A poll and the Actions under it: how they are measured, and how they look on the feed."""

from collections.abc import Iterator, Mapping

from pydantic import BaseModel

from narrator.core import Post, Seat, counted

POLL = "This job's gonna take…"
MEASURES = {"Wits": "most retweets", "Speed": "fastest reply", "Charm": "most comments", "Stealth": "fewest likes"}
FLAVOURS = {"Wits": "clever", "Speed": "fast", "Charm": "charming", "Stealth": "sneaky"}
OPTIONS = {measure: f"{measure} ({rule})" for measure, rule in MEASURES.items()}


class Action(BaseModel):
    words: str
    getaway: bool
    seconds: float
    likes: list[Seat] = []
    retweets: list[Seat] = []
    comments: dict[Seat, str] = {}

    def score(self, measure: str) -> float:
        scores = {
            "Wits": len(self.retweets),
            "Speed": -self.seconds,
            "Charm": len(self.comments),
            "Stealth": -len(self.likes),
        }
        return scores[measure]


class Poll(BaseModel):
    poster: Seat
    situation: str
    opened: float
    by_turning_point: bool = False
    actions: dict[Seat, Action] = {}
    votes: dict[str, int] = {}
    measure: str = ""
    turning_point: Seat = ""

    def best(self, measure: str) -> list[Seat]:
        barred = self.poster if self.by_turning_point and measure == "Speed" else None
        scores = {seat: action.score(measure) for seat, action in self.actions.items() if seat != barred}
        return [seat for seat, score in scores.items() if score == max(scores.values())]

    def posts(self, names: Mapping[Seat, str]) -> Iterator[Post]:
        yield Post(names[self.poster], self.situation)
        votes = {label: self.votes.get(measure, 0) for measure, label in OPTIONS.items()}
        yield Post(names[self.poster], POLL, reply=True, poll=votes)
        for author, action in sorted(self.actions.items(), key=lambda reply: reply[1].seconds):
            counts = {"like": action.likes, "retweet": action.retweets, "comment": list(action.comments)}
            details = [f"{action.seconds:.0f} s", *(counted(len(seats), kind) for kind, seats in counts.items())]
            details += ["getaway"] * action.getaway + ["Turning Point"] * (author == self.turning_point)
            yield Post(names[author], action.words, " · ".join(details), reply=True)
            for commenter, words in action.comments.items():
                yield Post(names[commenter], f"@{names[author]} {words}", reply=True)
