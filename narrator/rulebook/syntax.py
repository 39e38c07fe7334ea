"""An expression as a tree, which the CEL library has but does not give out."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from narrator.rulebook import limits

STRING = r"""'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
CHOOSING, COMPARING, WHOLE = 1, 4, 7
TIGHTNESS = {
    "||": 2,
    "&&": 3,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in"), COMPARING),
    **dict.fromkeys("+-", 5),
    **dict.fromkeys("*/%", 6),
}
LOOPS = ("map", "filter", "all", "exists", "exists_one", "existsOne")

_TOKEN = re.compile(rf"{STRING}|0x\w+|\d*\.?\d+(?:[eE][-+]?\d+)?[uU]?|\w+|[=!<>]=|&&|\|\||\S")
_LITERAL = re.compile(r"""['"]|\.?\d|(?:true|false|null)$""")
_BRACKET = re.compile(rf"{STRING}|[(\[{{}}\])]")


class Node(NamedTuple):
    kind: Literal["literal", "name", "list", "map", "field", "index", "call", "method", "sign", "operator", "choice"]
    word: str = ""
    parts: tuple["Node", ...] = ()


def tree(source: str) -> Node:
    """Of an expression that the library has accepted."""
    parser = _Parser(source)
    root = parser.whole()
    if parser.tokens:
        raise parser.unreadable()
    return root


def closing(source: str, start: int) -> int | None:
    """Where the bracket at `start` is closed."""
    return next((at for at, depth in depths(source, start) if depth == 0), None)


def depths(source: str, start: int = 0) -> Iterator[tuple[int, int]]:
    depth = 0
    for found in _BRACKET.finditer(source, start):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        yield found.start(), depth


class _Parser:
    def __init__(self, source: str) -> None:
        self.source, self.tokens = source, _TOKEN.findall(source)[::-1]
        if sum(token in TIGHTNESS or token in "!?" for token in self.tokens) > limits.OPERATORS:
            raise ValueError(f"an expression has at most {limits.OPERATORS} operators; give a part a name in 'terms'")

    def unreadable(self) -> ValueError:
        return ValueError(f"“{self.source}” is not an expression that a rulebook can use; the manual lists those")

    def whole(self, tightness: int = CHOOSING) -> Node:
        left = self._signed()
        while self.tokens and TIGHTNESS.get(self.tokens[-1], 0) >= tightness:
            operator = self._next()
            left = Node("operator", operator, (left, self.whole(TIGHTNESS[operator] + 1)))
        if tightness == CHOOSING and self._takes("?"):
            first, _, second = self.whole(), self._next(), self.whole()
            return Node("choice", "?", (left, first, second))
        return left

    def _next(self) -> str:
        return self.tokens.pop() if self.tokens else ""

    def _takes(self, token: str) -> bool:
        return self.tokens[-1:] == [token] and bool(self.tokens.pop())

    def _signed(self) -> Node:
        if self.tokens[-1:] in (["-"], ["!"]):
            return Node("sign", self._next(), (self._signed(),))
        thing = self._single()
        while True:
            if self._takes("["):
                thing = Node("index", "", (thing, *self._several("]")))
            elif not self._takes("."):
                return thing
            elif (name := self._next()) and self._takes("("):
                thing = Node("method", name, (thing, *self._several(")")))
            else:
                thing = Node("field", name, (thing,))

    def _single(self) -> Node:
        token = self._next()
        if token == "(":
            return self._several(")")[0]
        if token in ("[", "{"):
            return Node("list", "", self._several("]")) if token == "[" else Node("map", "", self._several("}"))
        if _LITERAL.match(token):
            return Node("literal", token)
        if not token.isidentifier():
            raise self.unreadable()
        return Node("call", token, self._several(")")) if self._takes("(") else Node("name", token)

    def _several(self, closing: str) -> tuple[Node, ...]:
        found: list[Node] = []
        while not self._takes(closing):
            if found and not (self._takes(",") or self._takes(":")):
                raise self.unreadable()
            if self.tokens[-1:] != [closing]:
                found.append(self.whole())
        return tuple(found)
