"""Whether a player's line sets out to learn something, as far as its English wording shows."""

import re

from narrator.story.clauses import acts_in, as_a_deed, speeches_in
from narrator.story.phrases import capitalised, with_an_article
from narrator.story.requests import WHOM
from narrator.story.vocabulary import any_of

_WHICH = r"(?:who|whom|whose|what|where|why|how|which|whether)\b"
_HOW = r"(?: \w+ly| (?!to |for |and )\w+(?: \w+){0,2}?(?=,? (?:who|what|where|why|how)\b))?"
_FAVOUR = r"(?:[\w.'’]+ ){1,2}(?:will|would|could|can|may|might)\b(?! (?:see|hear|feel|smell|remember|recall)\b)"
_A_QUESTION = re.compile(
    rf"\b(?:ask|question|quiz|grill|press|pump)(?:{WHOM})?{_HOW},? (?:about|when|{_WHICH}|if (?!{_FAVOUR}))"
    rf"|\b(?:to|if \w+ will|(?:make|have){WHOM}) "
    rf"(?:(?:tell|show) (?:me|us) (?:about|when|all|everything|the truth|{_WHICH})"
    r"|say|explain|reveal|admit|name)\b"
    rf"|\b(?:ask|get|have){WHOM} (?:to )?read\b"
    rf"|\b(?:coax|wheedle|worm|winkle|get|drag|worry) out (?:of \w+ )?{_WHICH}"
    rf"|\binto (?:telling (?:me|us)|saying|revealing|admitting) {_WHICH}"
    rf"|\b(?:demand|want) to know\b|\bget{WHOM} (?:talking|to talk)\b|\b(?:interrogate|question){WHOM}\b"
    rf"|[\"“,.] ?(?i:(?:(?:and|but|so|on|in|by|for|to) )?{_WHICH})[^.!?]*\?"
)
_FOR_AN_ANSWER = re.compile(
    rf"(?:(?:hey|so|and|but|now|ok|well|be honest|tell me),? )*"
    rf"(?:(?:(?:on|in|by|for|to) )?{_WHICH}|when\b|whats\b|any idea\b|you (?:see|hear|know|ever)\b"
    r"|any(?:body|one) (?:ever|seen?|know)\b"
    r"|(?:is|are|was|were|did|does|has|had|(?:do|have) (?:you|they)|can (?!I |we |you ))\b)",
    re.IGNORECASE,
)
_TELL_ME = re.compile(rf"\b[Tt]ell(?:ing)? (?:me|us) (?:about|if|when|{_WHICH})")
_A_LOOK = re.compile(
    r"(?:\bI|\bWe|\band|\bthen|\bto|,) (?:\w+ly )?"
    r"(?:(?:search|examine|inspect|investigate|study|scan|compare|eavesdrop|sniff)"
    r"|listen(?:ing)?|read(?! (?:[\w'’]+ ){0,3}(?:aloud|out)\b)|check(?:ing)?(?! (?:up |in )?on [A-Z])"
    r"|find out|work out|searching"
    r"|(?:look(?:ing)?|peer|peek|sniff|hunt|feel|rummage|poke) "
    r"(?:for|through|in|into|inside|under|behind|up|over|a?round)"
    rf"|(?:go|sort|leaf|rifle|flip|sift) through|(?:see|hear|learn|watch) (?:if\b|{_WHICH}))\b"
)
_ANOTHER_DEED = re.compile(
    r"(?:, and|,? then|, before) (?!the\b|an?\b|my\b|his\b|her\b|\w+ing for)[a-z]"
    rf"| and {any_of('strolling', 'hurrying')}\b"
)
_SOUGHT = re.compile(
    r"\b(?:look|search|hunt|feel|rummag)\w* (?:[\w'’]+ ){0,5}?for ((?:the|an?|his|her|their)(?: [\w'’-]+){1,3}?)"
    r"(?= *(?:[,.;!]|$)| (?:and|with|that|which|in|on|under|from|among)\b)"
)
_NO_FIND = re.compile(
    r" (?:way|clue|sign|trace|glint|gleam|hint|chance|weakness|answer|moment|while|truth|reason)s?"
    r"(?:$| (?:of|out|in|up|down|through)\b)| (?:across|over|past|through)$"
)


def asks(line: str) -> bool:
    """For an answer, and not for a favour. To set a riddle is to want no answer."""
    is_a_challenge = re.search(r"\b(?:challenge|riddle|wager|bet)\b", acts_in(line)) and speeches_in(line)
    is_spoken = any(is_a_question(each.strip('"“”')) for each in speeches_in(line) if "?" in each)
    is_spoken = is_spoken or any(map(_TELL_ME.search, speeches_in(line)))
    is_reported = re.search(rf"\? I ask\b|^(?i:{_WHICH})[^.?]* (?:did|were|have) you\b.*\?$", line) and is_a_question(
        line
    )
    return not is_a_challenge and bool(is_spoken or is_reported or _A_QUESTION.search(as_a_deed(line)))


def is_a_question(words: str) -> bool:
    """For an answer, and with or without its mark. It may come after a name or a remark."""
    starts = [0, *(found.end() for found in re.finditer(r"[,.!] ", words))]
    return any(_FOR_AN_ANSWER.match(words, at) and not words[at:].lower().startswith("when I") for at in starts)


def looks(line: str) -> bool:
    """As its whole point, so not "I check the rope, and climb down"."""
    line = as_a_deed(line)
    found = [*_A_LOOK.finditer(line)]
    return bool(found) and not asks(line) and not _ANOTHER_DEED.search(line, found[-1].end())


def searches(line: str) -> bool:
    """For what is hidden, and so could be missed. Anyone can look round, or listen to a story."""
    return looks(line) and not re.search(r"\?|\blook a?round\b(?! for)|\b(?:listen|read|watch|see|hear)\b", line)


def what_is_found(finding: str) -> str:
    """Without who finds it."""
    return capitalised(re.sub(r"^(?:[A-Z][\w'’.-]* ){1,4}finds? (?:out )?(?:that )?", "", finding))


def sought_in(line: str) -> str:
    """What a search is for, if that is something in particular."""
    found = _SOUGHT.search(line) if looks(line) else None
    return with_an_article(found[1]) if found and not _NO_FIND.search(found[1]) else ""
