"""What a player's line asks somebody to do, as far as its English wording shows."""

import re

from narrator.story.phrases import LONGEST_PHRASE

_ASKING = r"\b(?:ask|beg|persuade|convince|urge|coax|tell|order|bribe|pay|implore|beseech|plead with|dare|invite)"
_WHOM = r"(?: (?!(?:that|about|how|why|where|what|who|I|we|me|my|of|an?|it|is|to|for)\b)[\w'’.-]+){1,4}"
_WHAT = r"(?P<what>[^,.;:!?\"“”]+?)(?=$|[,.;:!?]| (?:and|or|because|before|since|so|while|if|in return|in exchange)\b)"
_TO_DO = re.compile(rf"{_ASKING}{_WHOM} to (?!(?:the|an?|my|our|his|her|their)\b){_WHAT}")
_TO_GIVE = re.compile(rf"\b(?:ask|beg){_WHOM} for (?!help\b|mercy\b|forgiveness\b){_WHAT}")
_IN_RETURN = re.compile(
    rf"\b(?:offer|promise|swear)\b.* if (?:(?:s?he|they)(?: will|['’]ll)|they|(?P<one>s?he)) {_WHAT}"
)
_THEIRS = re.compile(r"\b(?:I|[Ww]e|myself|you|your|not|never)\b|^(?:is?|has?|can|ever|doe?|want|like|need|wish)\b")


def request_in(line: str, hero: str) -> str:
    """What would follow "agrees to". It is empty if that would take more than a change of pronoun."""
    if found := _TO_DO.search(line):
        what = found["what"]
    elif found := _IN_RETURN.search(line):
        what = re.sub(r"^(\w+?)(?:(?<=ch|sh|ss|go)es|s)\b", r"\1", found["what"]) if found["one"] else found["what"]
    else:
        what = f"give me {found['what']}" if (found := _TO_GIVE.search(line)) else ""
    if _THEIRS.search(what) or len(what.split()) > LONGEST_PHRASE:
        return ""
    return re.sub(r"\b(?:(me|us)|my|our)\b", lambda word: hero if word[1] else f"{hero}'s", what)
