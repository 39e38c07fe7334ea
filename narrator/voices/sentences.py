"""Cutting a model's stream into whole sentences, so that each can be checked before it is shown."""

import re
from collections.abc import Iterable, Iterator

_END = re.compile(r"(?<![.!?…])[.!?…]+[\"”’')*]*\s+(?=[^\sa-z])")
_TITLE = re.compile(r"\b(Mr|Mrs|Ms|Dr|St|Prof|Capt|Sgt|Lt|[A-HJ-Z])\.\s+$")
_QUOTE_MARK = re.compile(r'["“”]')
_WHOLE = re.compile(r"[.!?…][\"”’')]*$")
_DECORATION = re.compile(r"[*`]+|^[#>\s]+|(?<!\w)_+|_+(?!\w)")
_JOINT = re.compile(r", |; | [–—-] |—| (?=as (?!if|though|\w+ as))")
_OPENS_A_CLAUSE = re.compile(
    r"(?:and|but|yet|as|while|an?|the|his|her|their|its|your|he|she|you|heart|eyes|\w+ing|(?-i:[A-Z]\w+))\b",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r"(?:and|but|yet|then|only) ")
_VERB = re.compile(r"(?!(?:as|his|its|eyes|hands|fingers|arms|legs)\b)[a-z]+s\b")
_LEANS_ON_WHAT_FOLLOWS = re.compile(
    r"(?:(?:but|and|yet) )?(?:as|when|while|if|though|although|with|without|in|on|at|for|from|after|before|despite"
    r"|just|through|beneath|under|above|behind|\w+ing|\w+ed|\w+ly)\b",
    re.IGNORECASE,
)
_OF_ONESELF = (
    (r"\byou(?: are|['’]re)\b", "I am"),
    (r"(^|[,;] |\b(?:and|but|as|while|when|then|until|that|what|if) )you\b", r"\1I"),
    (r"\byou\b", "me"),
    (r"\byours\b", "mine"),
    (r"\byour(self)?\b", r"my\1"),
)
FEWEST_WORDS = 4


def sentences(chunks: Iterable[str]) -> Iterator[str]:
    """Quoted speech stays with the sentence around it. The last piece may be unfinished."""
    pending = ""
    for chunk in chunks:
        pending += chunk
        while cut := _first_end(pending):
            if sentence := _plain(pending[:cut]):
                yield sentence
            pending = pending[cut:]
    if sentence := _plain(pending):
        yield sentence


def is_whole(sentence: str) -> bool:
    return _WHOLE.search(sentence) is not None and not _inside_quotes(sentence)


def shortenings(sentence: str) -> list[str]:
    """The sentence less one or more clauses, in each way that is likely to leave it grammatical. Longest first."""
    joints = [joint for joint in _JOINT.finditer(sentence) if not _inside_quotes(sentence[: joint.start()])]
    found = []
    for at, joint in enumerate(joints):
        head, tail = sentence[: joint.start()], sentence[joint.end() :]
        leans = _LEANS_ON_WHAT_FOLLOWS.match(head) is not None
        if not leans and (clause := _main_clause(joint[0], tail)):
            found.append(clause)
        among_adjectives = joint[0] == ", " and re.search(r"\ban? \w+$", head) and re.match(r"\w+ing\b", tail)
        if among_adjectives or not _OPENS_A_CLAUSE.match(tail) or (leans and ", " not in head):
            continue
        rests = [sentence[later.end() :] for later in joints[at + 1 :] if later[0] == ", "]
        if at == 0 and rests and _VERB.match(rests[0]):  # The clause comes between a subject and its verb.
            found.append(f"{head} {rests[0]}")
        elif len(head.split()) >= FEWEST_WORDS:
            found += [f"{head}.", *(f"{head}, {rest}" for rest in rests if _GOES_ON.match(rest))]
    return sorted((each for each in found if len(each.split()) >= FEWEST_WORDS), key=len, reverse=True)


def in_the_first_person(sentence: str) -> str:
    """A sentence that opens by calling its own speaker "you", put right. Any other is left as it is."""
    if not re.match(r"Your?\b", sentence) or re.search(r"\b(?:I|[Mm]y|me)\b", sentence):
        return sentence
    for second, first in _OF_ONESELF:
        sentence = re.sub(second, first, sentence, flags=re.IGNORECASE)
    return sentence[0].upper() + sentence[1:]


def _main_clause(joint: str, tail: str) -> str:
    """What follows a joint, if it has a subject of its own and so can begin a sentence."""
    clause = re.sub(r"^(?:and|but|as) ", "", tail)
    has_subject = re.match(r"(?:an?|the|he|she|you|it|they|[A-Z]\w+)\b", clause)
    return clause[0].upper() + clause[1:] if has_subject and (clause != tail or joint == "; ") else ""


def _first_end(text: str) -> int | None:
    start, quote_marks = 0, ""
    for end in _END.finditer(text):
        stretch, start = text[start : end.end()], end.end()
        quote_marks += "".join(_QUOTE_MARK.findall(stretch))
        if not _inside_quotes(quote_marks) and not _TITLE.search(stretch):
            return start
    return None


def _inside_quotes(text: str) -> bool:
    return text.count('"') % 2 == 1 or text.count("“") > text.count("”")


def _plain(text: str) -> str:
    return " ".join(_DECORATION.sub("", text).split())
