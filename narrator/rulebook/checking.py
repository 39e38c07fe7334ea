"""Mistakes that can be found without playing: a name that stands for nothing, or a rule that leads back to itself."""

from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from narrator.core.autoplay import STAND_INS
from narrator.rulebook import limits
from narrator.rulebook.book import Rulebook
from narrator.rulebook.chance import Pick, Result, RollOn
from narrator.rulebook.expressions import nearest
from narrator.rulebook.moves import Move, Seal
from narrator.rulebook.parts import Keys, Part, walk
from narrator.rulebook.phases import Phase
from narrator.rulebook.rounds import Agreement, Question, Questions, Vote, Window
from narrator.rulebook.steps import Do
from narrator.rulebook.written import Place, Written

Mistake = tuple[Keys, str, str | None]
"""Where, what, and the likely fix."""

ALWAYS = ("seat", "players", "names", "narrator", "nobody", "phase", "ending", "endings", "now")
OF_PROGRESS = ("round", "turn", "moves")
_STORES: dict[type, str] = {
    Questions: "answers",
    Vote: "vote",
    Seal: "sealed",
    Window: "window",
    Agreement: "agreement",
}
_OF_CEL = {
    "true",
    "false",
    "null",
    "in",
    "as",
    "if",
    "else",
    "for",
    "let",
    "loop",
    "var",
    "void",
    "while",
    "break",
    "const",
    "continue",
    "function",
    "import",
    "package",
    "namespace",
    "return",
}
_LANDMARKS: dict[type, str] = {Phase: "phase", Move: "move", Result: "result"}
_SHARED = ("procedures", "terms", "endings")
"""These are reached from elsewhere, and see the names given there."""


def stores(book: Rulebook) -> dict[str, str]:
    """The state that mechanics keep for themselves, with its kind."""
    return {vars(part)["kept_in"]: _STORES[type(part)] for _, part in walk(book) if type(part) in _STORES}


def landmarks(book: Rulebook) -> Iterator[tuple[str, str]]:
    """What play ought to reach: its key, and how to speak of it."""
    yield from ((f"endings/{name}", f"the ending '{name}'") for name, each in book.endings.items() if not each.rare)
    read: set[str] = set()
    for keys, part in walk(book):
        if kind := _LANDMARKS.get(type(part)):
            yield "/".join(map(str, keys)), f"the {kind} '{keys[-1]}'"
        elif isinstance(part, Written):
            read |= part.names
        elif isinstance(part, RollOn | Pick):
            name = str((part.roll_on if isinstance(part, RollOn) else part.pick).written)
            table = book.tables.get(name)
            if isinstance(table, list):
                yield from ((f"tables/{name}/{at}", f"row {at + 1} of '{name}'") for at in range(len(table)))
            elif isinstance(table, dict):
                yield from ((f"tables/{name}/{row}", f"the row '{row}' of '{name}'") for row in table)
    yield from ((f"tables/{name}", f"the table '{name}'") for name in book.tables if name not in read)


def mistakes(book: Rulebook, reserved: Collection[str]) -> Iterator[Mistake]:
    parts = list(walk(book))
    yield from _in_roles(book)
    yield from _in_declarations(book, parts, reserved)
    yield from _in_mentions(book, parts)
    yield from _in_names(book, parts)
    terms = {name: term.names & book.terms.keys() for name, term in book.terms.items()}
    yield from [*_circles("terms", terms)] or _too_deep(terms)
    calls = {
        name: {part.do for _, part in walk(steps) if isinstance(part, Do)} for name, steps in book.procedures.items()
    }
    yield from _circles("procedures", calls)


def _in_roles(book: Rulebook) -> Iterator[Mistake]:
    roles = [role.seated(key) for key, role in book.roles.items()]
    playing = [role for role in roles if not role.narrates]
    if sum(role.fewest != role.most for role in roles) > 1:
        yield ("roles",), "more than one role varies in number", "give the others a fixed number of seats"
    if sum(role.most for role in roles if role.narrates) > 1:
        yield ("roles",), "more than one seat narrates", "give the others 'narrates: false'"
    if not 1 <= sum(role.fewest for role in playing) <= sum(role.most for role in playing) <= len(STAND_INS):
        yield ("roles",), f"a game takes from 1 to {len(STAND_INS)} players", "change the seats of its roles"
    if "host" in book.roles:
        yield ("roles", "host"), "'host' is the voice of a game with no narrator", "choose another name"


def _in_declarations(
    book: Rulebook, parts: list[tuple[Keys, Part | Written]], reserved: Collection[str]
) -> Iterator[Mistake]:
    taken = dict.fromkeys((*ALWAYS, *_OF_CEL), "the rulebook itself")
    for section in ("state", "tables", "terms"):
        for name in getattr(book, section):
            if name in taken or (section == "state" and (name in reserved or name.startswith("model_"))):
                yield (
                    (section, name),
                    f"'{name}' is already used by {taken.get(name, 'the rulebook itself')}",
                    "choose another name",
                )
            taken[name] = f"'{section}'"
    kinds = stores(book)
    for keys, part in parts:
        if kind := _STORES.get(type(part)):
            name = vars(part)["kept_in"]
            if name in taken or name in reserved or kinds[name] != kind:
                yield (
                    (*keys, "kept_in"),
                    f"'{name}' is already used for something else",
                    "give this a 'kept_in' of its own",
                )
        if isinstance(part, Question) and not (part.examples or part.options or part.field):
            yield keys, "this question has no 'examples' or 'options'", "give a few, for AI seats and playtests"
        if isinstance(part, Move) and part.seal and part.judged:
            yield keys, "a move cannot be both sealed and judged", "judge it in a phase of its own"
        if isinstance(part, Move) and "seat" in part.names_given():
            yield keys, "'seat' is whoever makes the move", "choose another name"


def _in_mentions(book: Rulebook, parts: list[tuple[Keys, Part | Written]]) -> Iterator[Mistake]:
    kinds = stores(book) | {name: kept.is_ or "plain" for name, kept in book.state.items()}

    def of_kind(*wanted: str) -> list[str]:
        return [name for name, kind in kinds.items() if kind in wanted]

    known: dict[str, Collection[str]] = {
        "phase": book.phases,
        "ending": book.endings,
        "procedure": book.procedures,
        "role": [*book.roles, "player"],
        "piece of state": kinds,
        "value in 'state'": of_kind("plain"),
        "window, vote or sealed move": of_kind("window", "vote", "sealed"),
        **{kind: of_kind(kind) for kind in ("turns", "deck", "window", "answers")},
    }
    for keys, part in parts:
        mentions = (
            [("", "value in 'state'", part.root)]
            if isinstance(part, Place)
            else part.mentions()
            if isinstance(part, Part)
            else []
        )
        for key, kind, name in mentions:
            if name not in known[kind]:
                yield (*keys, key), f"there is no {kind} called '{name}'", nearest(name, known[kind]) or "declare it"


def _in_names(book: Rulebook, parts: list[tuple[Keys, Part | Written]]) -> Iterator[Mistake]:
    everywhere = {*ALWAYS, *OF_PROGRESS, *book.roles, *book.state, *book.tables, *book.terms, *stores(book)}
    given: dict[Keys, set[str]] = {}
    for keys, part in parts:
        if isinstance(part, Part):
            given.setdefault(_unit(keys), set()).update(part.names_given())
    anywhere = set().union(*given.values())
    of_procedures = set().union(*(names for unit, names in given.items() if unit[:1] == ("procedures",)))
    for keys, part in parts:
        if isinstance(part, Written):
            shared = keys[0] in _SHARED or (keys[0] == "phases" and keys[2] in ("begin", "then"))
            near = anywhere if shared else given.get(_unit(keys), set()) | of_procedures
            for name in sorted(part.names - everywhere - near):
                fix = (
                    nearest(name, everywhere | near)
                    or "declare it in 'state' or 'terms', or put text in 'single quotes'"
                )
                yield keys, f"'{name}' stands for nothing here", fix


def _unit(keys: Keys) -> Keys:
    """The move or mechanic that something is part of."""
    start = 2 if keys[:1] == ("phases",) else 0
    return keys[: start + (2 if keys[start : start + 1] in (("moves",), ("sheet",)) else 1)]


def _circles(section: str, leads_to: Mapping[str, Collection[str]]) -> Iterator[Mistake]:
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        yield (section, circle[0]), f"this leads back to itself ({' → '.join(circle)})", "break the circle"


def _too_deep(terms: Mapping[str, Collection[str]]) -> Iterator[Mistake]:
    depths: dict[str, int] = {}
    for name in TopologicalSorter(terms).static_order():
        depths[name] = 1 + max((depths[each] for each in terms[name]), default=0)
        if depths[name] > limits.DEPTH:
            yield ("terms", name), f"terms lead into each other more than {limits.DEPTH} deep", "keep one in 'state'"
