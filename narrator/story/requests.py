"""What a player's line asks somebody to do, as far as its English wording shows."""

import re

from narrator.story.phrases import LONGEST_PHRASE, with_an_article
from narrator.story.vocabulary import any_of

_ASKING = rf"\b(?:{any_of('bidding')}|bribe|pay|plead with)"
WHOM = r"(?: him| her| them| (?:the|my|his|her)(?: (?!not |never |and )[a-z'’-]+){1,3}?|(?: [A-Z][\w'’.-]*){1,3})"
_WHAT = (
    r"(?!(?:the|an?|my|our|his|her|their)\b)(?P<what>[a-z][^,;:!?\"“”]+?)"
    r"(?=\.?$|[,;:!?]|(?<![MDS][rst])(?<!Mrs)\."
    r"| (?:and(?! me\b| the | [A-Z]\w)|or|because|before|since|so|while|if|in return)\b)"
)
_TO_DO = re.compile(rf"{_ASKING}{WHOM}(?:(?: very| most)? \w+ly)? to {_WHAT}")
_TO_GIVE = re.compile(rf"\b(?:ask|beg){WHOM} for (?P<article>an?|the|some|his|her|their) {_WHAT}")
_IN_RETURN = re.compile(rf"\b(?:offer|promise|swear) .* if (?:(?:s?he|they) (?:will|can)|they|(?P<one>s?he)) {_WHAT}")
_COMING_ALONG = re.compile(
    r"(?:come (?:with|along)|(?:get|climb|hop) (?:in|into|aboard)|go with|join|guide|accompany|escort"
    r"|show (?:[A-Z]\w+ )+the (?:way|path)|(?:lead|take|drive|row|fly|ferry) [A-Z]\w+ (?:\w+ )?to)\b"
)
_UNFIT = re.compile(
    r"\b(?:I|[Ww]e|myself|you|your|not|never)\b|^(?:is?|are|wa|were|has?|can|ever|doe?|want|like|need|wish)\b"
    r"|\b(?:me|us) (?!his|across|its|as)\w+s\b"  # To a lone player, "give Ines keys" would be told as "give you key".
)


def request_in(line: str, hero: str) -> str:
    """What would follow "agrees to". It is empty if that would take more than a change of pronoun."""
    if found := _TO_DO.search(line):
        what = found["what"]
    elif found := _IN_RETURN.search(line):
        verb, space, rest = found["what"].partition(" ")
        plain = re.sub(r"(?<=ch|sh|ss|go)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
        what = (plain if found["one"] else verb) + space + rest
    else:
        what = f"give me {found['article']} {found['what']}" if (found := _TO_GIVE.search(line)) else ""
    if _UNFIT.search(what) or len(what.split()) > LONGEST_PHRASE:
        return ""
    return re.sub(r"\b(?:(me|us)|my|our)\b", lambda word: hero if word[1] else f"{hero}'s", what)


def asked_for(line: str) -> str:
    """The thing, if the request is to be given or lent one."""
    found = re.fullmatch(
        r"(?:give|lend|sell|hand|get|find|bring) me ((?:the|an?|his|her|their) .+)", request_in(line, "me")
    )
    is_a_thing = found and not re.search(
        r"\b(?:word|blessing|name|help|support|vote|answer|hand|trust|chance|moment|minute|lift|ride|job|meeting)$",
        found[1],
    )
    return with_an_article(found[1]) if found and is_a_thing else ""


def is_to_come_along(request: str) -> bool:
    return _COMING_ALONG.match(request) is not None


def without_the_request(line: str) -> str:
    """Whoever that names is only spoken of."""
    found = _TO_DO.search(line) or _IN_RETURN.search(line)
    return line[: found.start("what")] + line[found.end() :] if found else line
