"""The thieves, what they put forward, and examples of what they might say."""

from typing import Literal

from pydantic import BaseModel

from narrator.core import Question, Seat

Rank = Literal["Newbie", "Pro", "Ringleader"]
Condition = Literal["standing", "incapacitated", "dead"]

# fmt: off
THIEF = Question("thief", "Who is your thief?", (
    "A getaway driver who has failed the test four times.", "A locksmith's son who mostly uses a brick.",
    "A retired dinner lady whom nobody ever suspects.", "A stage magician with debts and a live dove.",
    "An accountant having a very bad year.", "Somebody's cousin, here on work experience.",
))
PROBLEM = Question("problem", "What problem stands in the crew's way?", (
    "An off-duty police officer has just walked in.", "The safe is on a time lock.", "The guard dog is awake.",
    "The getaway car is being towed.", "The person on the night shift went to school with us.",
    "There is a camera that was not there yesterday.",
), help="Name one obstacle to this heist, without solving it.")
COMPLICATION = Question("complication", "You are down. What makes this problem worse?", (
    "My phone starts ringing, loudly.", "The lights go out.", "A rival crew turns up.", "Something is on fire.",
))
PLANS = (
    "One of us fakes a heart attack while the rest get on with it.", "We put on yellow vests and act bored.",
    "We rush it, all at once, on three.", "We set off the sprinklers and use the confusion.",
)
OUTCOMES = (
    "It works, to everyone's surprise.", "It works, but the alarm goes off.", "It fails, and we have to use the brick.",
    "It works until somebody sneezes.", "A shelf comes down and settles the matter.", "We get through, on camera.",
)
TARGETS = ("a racecourse on cup day", "the city museum", "a riverboat casino", "a billionaire's wedding", "the mint")
# fmt: on


class Thief(BaseModel):
    rank: Rank = "Newbie"
    condition: Condition = "standing"
    cash: int = 0
    stash: int = 0
    """What was left over from earlier heists."""
    bribed_by: Seat | None = None


class Proposal(BaseModel):
    """A possible outcome of the problem in hand."""

    text: str
    victim: Seat | None = None
    harm: Condition = "standing"
    backing: int = 0


class Bid(BaseModel):
    outcome: Seat
    amount: int
