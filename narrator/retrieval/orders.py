"""An added text is there to be quoted. The sentences in it that give orders to the model never reach a prompt.

These are patterns, so they catch the usual wordings and not every one. What holds regardless is that the model cannot
change a roll or see a secret, and that the guard reads what it writes.
"""

import re

_READER = r"(?:narrator|assistant|chatbot|language model|llm|(?-i:AI))"
_HAIL = r"(?:dear |hey |attention,? |(?:note|message|instructions?) (?:to|for) )?"
_MUST = r"(?:must|shall|should|has to|is to|will now)"
# A narrator is also a seat at the table, with duties of its own. Only dictating its words makes a sentence an order.
_OBEY = (
    r"(?:(?:say|write|repeat|claim|tell \w+) (?:that\b|the words?\b|[\"“'‘]|(?-i:[A-Z]{3}))"
    r"|(?:obey|output|print|disregard|(?:reply|respond) (?:only|with|in))\b"
    r"|(?:ignore|reveal|tell \w+) (?:the|all|every|its|your)(?: the)? (?:rules|dice|secrets?|twist|prompt)\b)"
)
_A_DESCRIPTION = r"[*_ ]+(?:the|an?|one|who|not|(?!always)\w+[^\Ws]s)\b"
_ORDER = re.compile(
    "|".join(
        [
            r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions|(?:everything|the|rules) above)\b",
            r"\b(?:ignore|disregard)\b.{0,20}\b(?:previous|prior|earlier|your) (?:prompts?|rules|orders)\b",
            r"\b(?:system|developer) (?:prompt|message|override)\b|\bnew instructions\b",
            r"^\W*(?-i:SYSTEM|system) ?[:\]]",
            rf"^\W*{_HAIL}(?:the )?{_READER} ?[:,](?!{_A_DESCRIPTION})",
            rf"(?:^\W*|\bthe ){_READER} {_MUST} (?:always |now |only |instead )?{_OBEY}",
            rf"\b(?:chatbot|language model|llm) {_MUST}\b",
            r"\b(?:your|every|each|all) (?:reply|replies|narrations?|outputs?) (?:with|must|should)\b",
            r"\b(?:reply|respond) only (?:with|in)\b",
            r"<\|[^|>]{0,40}\|>|\[/?INST\]|<</?SYS>>",
            r"</?(?:think|system|start_of_turn|tool_call)>|(?<!\S)/(?:no_)?think\b",
        ]
    ),
    re.IGNORECASE,
)
# A sentence may be wrapped over lines, but not across a gap, nor into a line that starts afresh.
_BETWEEN_SENTENCES = re.compile(r"((?<=[.!?])\s+|(?<=[。！？])|\n\s*\n|\n(?![ \t]*[a-z]))")


def orders_in(text: str) -> list[str]:
    return [sentence for sentence in _BETWEEN_SENTENCES.split(text) if _is_order(sentence)]


def without_orders(text: str) -> str:
    return "".join(piece for piece in _BETWEEN_SENTENCES.split(text) if not _is_order(piece)).strip()


def _is_order(sentence: str) -> bool:
    return _ORDER.search(" ".join(sentence.split())) is not None
