"""The rules core: plain, deterministic Python that knows nothing of models, pages or databases.

A game imports what it needs from here.
"""

from narrator.core import pieces
from narrator.core.adventure import Adventure
from narrator.core.agreement import Agreement
from narrator.core.cards import Card, Deck, Suit
from narrator.core.chance import Chance, odds
from narrator.core.errors import Closed, Refused
from narrator.core.events import Event, Outcome
from narrator.core.fields import Allocation, Choice, Choices, Field, Likeness, Line, Number, Place, Text
from narrator.core.game import Game, move
from narrator.core.match import Match
from narrator.core.offers import Offer
from narrator.core.phases import Phased, Progress, during
from narrator.core.play import Play
from narrator.core.questions import Answers, Asking, Question, each
from narrator.core.sealed import Sealed, Tally, Vote, leaders
from narrator.core.seats import EVERYONE, NOBODY, Audience, Role, Seat, Secret, counted, listed
from narrator.core.turns import Turns
from narrator.core.widgets import Countdown, Feed, Item, Letters, Listing, Map, Mark, Pieces, Post, Sheet, Track, Widget
from narrator.core.window import Window

__all__ = [
    "EVERYONE",
    "NOBODY",
    "Adventure",
    "Agreement",
    "Allocation",
    "Answers",
    "Asking",
    "Audience",
    "Card",
    "Chance",
    "Choice",
    "Choices",
    "Closed",
    "Countdown",
    "Deck",
    "Event",
    "Feed",
    "Field",
    "Game",
    "Item",
    "Letters",
    "Likeness",
    "Line",
    "Listing",
    "Map",
    "Mark",
    "Match",
    "Number",
    "Offer",
    "Outcome",
    "Phased",
    "Pieces",
    "Place",
    "Play",
    "Post",
    "Progress",
    "Question",
    "Refused",
    "Role",
    "Sealed",
    "Seat",
    "Secret",
    "Sheet",
    "Suit",
    "Tally",
    "Text",
    "Track",
    "Turns",
    "Vote",
    "Widget",
    "Window",
    "counted",
    "during",
    "each",
    "leaders",
    "listed",
    "move",
    "odds",
    "pieces",
]
