"""Chad Adams's Vision Oracle by itself, for someone who runs a solo game on paper. It is a tool, and not a game."""

from collections.abc import Iterator

from pydantic import BaseModel

from narrator.core import Game, Item, Listing, Offer, Play, Role, Seat, Widget, move, oracle

ORACLE, SEEKER = "oracle", "seeker"
MOST_LISTED = 50
"""Older answers stay in the table's story, and leave only the list beside it."""

QUESTIONS = (
    *oracle.OPEN_QUESTION.examples,
    "Who is following my character?",
    "What happens next?",
    "Where does the trail lead?",
    "How does the queen take the news?",
    "What do I find when I search the wreck?",
    "What goes wrong on the journey?",
    "Tell me about the next town",
)


class Answer(BaseModel):
    question: str
    given: str


class VisionOracle(Game):
    slug = "vision-oracle"
    roles = (Role(ORACLE, "The Oracle", voice="oracle", narrates=True), Role(SEEKER, "Seeker"))
    endings = {"closed": "The journal is closed."}

    journal: list[Answer] = []

    def begin(self, play: Play) -> None:
        play.note("Ask about the world of your own game. The dice pick the words, and the oracle reads them.")

    def offers(self, seat: Seat) -> Iterator[Offer]:
        if seat != SEEKER:
            return
        yield Offer(
            self.seek_vision,
            "Ask for a vision",
            {"question": oracle.OPEN_QUESTION},
            help="The answer comes as one to six words. The first is the root, and the rest add to it.",
            says=QUESTIONS,
        )
        yield Offer(
            self.ask_yes_or_no,
            "Yes or no",
            {"question": oracle.CLOSED_QUESTION, "likelihood": oracle.LIKELIHOOD},
            help="Our own addition: say how likely a yes is, and one die settles it.",
            due=False,
            weight=0.5,
            says=("a yes or no question", "just give me a yes or a no"),
        )
        yield Offer(
            self.close_journal,
            "Close the journal",
            help="For good: it can still be read, but takes no more questions. To come back later, just leave.",
            due=False,
            says=("close the journal for good", "end this journal"),
            final=True,
        )

    def view(self, seat: Seat | None) -> Iterator[Widget]:
        yield Listing("Questions, latest first", [Item(each.question, each.given) for each in reversed(self.journal)])

    @move
    def seek_vision(self, play: Play, question: str) -> None:
        self.enter(question, str(oracle.consult(play, question)))

    @move
    def ask_yes_or_no(self, play: Play, question: str, likelihood: str) -> None:
        answer = "Yes" if oracle.yes_or_no(play, question, likelihood) else "No"
        self.enter(question, f"{answer} ({oracle.LIKELIHOODS[likelihood].lower()})")

    @move
    def close_journal(self, play: Play) -> None:
        self.end(play, "closed")

    def enter(self, question: str, given: str) -> None:
        self.journal = [*self.journal, Answer(question=question, given=given)][-MOST_LISTED:]
