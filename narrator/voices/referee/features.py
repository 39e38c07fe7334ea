"""A line as the sorter sees it: its meaning, its wording and its form."""

import re
import zlib
from itertools import pairwise

import numpy as np

from narrator.retrieval.embedder import DIMENSIONS, Embedder, Vectors

WORDING_SLOTS = 1024
WORDING_WEIGHT = 0.7
MARK_WEIGHT = 0.9
FORM_WEIGHT = 0.5
MOOD_WEIGHT = 1.3

QUESTION = re.compile(
    r"\?$|^(?:and |so |but )?"
    r"(?:whose|who|what|when|where|why|how|which|is|are|was|were|do|does|did|can|could|will|have|am)s?\b",
    re.IGNORECASE,
)
# The embedder hears a line's topic. These catch who is speaking, and to what end. None decides anything: the examples
# say what each is worth. They see a line in lower case and without apostrophes.
FORMS = {
    "quoted": r'^["“]',
    "a question": QUESTION.pattern,
    "to someone": r"\b(?:you|your|youre|u)\b",
    "of someone": r"\b(?:he|she|him|his|her|they|them|their)\b",
    "trying": r"\b(?:try|tries|attempts?) (?:to|and|n)\b",
    "chatter": r"\b(?:lol|lmao+|haha\w*|brb|afk|omg|oof|ugh|wow|wait|sec|(?:hang|hold) on)\b",
    "of the tale": r"\b(?:game|story|scene|plot|topic|subject|theme|content|descri\w+|details?|stuff|graphic|gore)\b",
    "as oneself": r"\b(?:irl|ooc|out of character|real life|for real|actually|personally|honestly|seriously|for me)\b",
    "a request": r"\b(?:please|pls|plz|(?:can|could) (?:we|you)|rather|prefer)\b",
    "unease": r"comf|\b(?:upset|trigger|phobi|anxi|squeam|queas|uneas|bother|disturb|offens|inappropr|sensitiv)",
    "an objection": r"\b(?:can|could|lets|need)\b[^.?!]{0,30}\b(?:not|no|skip|avoid|drop|lose|steer|tone|out of)\b"
    r"|\btoo (?:much|many|far|real|dark|gory|graphic|heavy|close|intense|scary|sad|grim|violent)\b"
    r"|\bnot (?:ok\w*|cool|lov\w+|enjoy\w+|into|fun)\b|\bcant (?:handle|cope|deal|stomach)\b|\bno more\b",
    "mechanics": r"\b(?:rules?|turns?|rounds?|(?:re)?roll\w*|toss\w*|dice|d\d+|decks?|cards?|coins?|heads|tails|points?"
    r"|tokens?|scor\w+|stats?|traits?|vot\w+|bonus|allowed|players?)\b",
    "being stuck": r"\b(?:ideas?|hints?|suggest\w*|options?|stuck|inspir\w+|examples?|prompts?)\b",
    "a result": r"\b(?:succe\w+|wins?|won|fail\w*|crit\w*|(?:it|this) (?:just )?work\w*|let (?:me|us|it|my|the)"
    r"|say (?:i|it)|so (?:i|we|it)|trust me|i swear)\b",
}
# To the embedder, "I attack" is much like "I don't attack" and "I think about attacking". These weigh more.
MOODS = {
    "reported": r"^(?:\w+ ){0,2}(?:ask|[ei]nquire|say|repl[yi]|answer|mutter|greet|thank|explain)(?:e?s|ing)?\b",
    "considered": r"\b(?:(?:think|thinks|thinking|thought|dream) (?:about|of)|wonder|consider|ponder|tempted|feel like)"
    r"|^(?:hm+|maybe|perhaps|should (?:i|we)|(?:i|we) (?:might|could|almost|nearly))\b",
    "asked in short": r"^any|^(?!wh|how|is|are|was|were|do|did|can|could|may|will|am|should)[^,]*\?$",
    "negated": r"(?:^(?:\w+ ){1,2}|\b(?:and|but) )(?:dont|doesnt|didnt|wont|arent|not|never|refuses?)\b"
    r"(?! (?:want|need|have|like|know))[^,]*$|\b(?:not to|(?:decides?|chooses?) against|(?:myself|refrain) from)\b",
}
_SENTENCE_END = re.compile(r"[.!?] +(?=\w)")


def features(embedder: Embedder, line: str) -> Vectors:
    """A unit vector."""
    # The embedder makes much of the last stop, which says more of a line's writer than of its kind.
    line = line.strip().rstrip(".!… ") or line
    plain = re.sub("['’]", "", line.lower())
    meaning, *marks = embedder.facets(line.rstrip("?") or line)
    forms = [FORM_WEIGHT * bool(re.search(form, plain)) for form in FORMS.values()]
    last = _SENTENCE_END.split(plain)[-1]  # "Maybe I can jump it. I jump."
    moods = [MOOD_WEIGHT * bool(re.search(mood, last)) for mood in MOODS.values()]
    parts = [MARK_WEIGHT * np.concatenate(marks), meaning, WORDING_WEIGHT * _wording(plain), forms, moods]
    return _unit(np.concatenate(parts, dtype=np.float32))


def subjects(vectors: Vectors) -> Vectors:
    """Features without the embedder's end marks, which make any two sentences of one shape look alike."""
    return _unit(vectors[..., 2 * DIMENSIONS :])


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit


def _wording(line: str) -> Vectors:
    """Hashed words and pairs of words, cut short so that endings and late slips of the finger do not count."""
    words = [word[:5] for word in re.findall(r"\w+", line)]
    terms = {*words, *map(" ".join, pairwise(["^", *words]))}
    vector = np.zeros(WORDING_SLOTS, dtype=np.float32)
    vector[[zlib.crc32(term.encode()) % WORDING_SLOTS for term in terms]] = max(len(terms), 1) ** -0.5
    return vector
