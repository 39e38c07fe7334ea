"""Typed words that name a command, and so need no referee."""

import re

from narrator.core import Refused
from narrator.story.answers import question_in
from narrator.table.commands import hosting, oracle, play, stage, story, talk
from narrator.table.commands.command import Command, Reply, Sender
from narrator.table.state import staging

PANELS = {"help": "help", "?": "help", "commands": "help", "journal": "journal", "safety": "safety", "quit": "leaving"}
_SLASHED = re.compile(r"/(?P<name>[a-z]+)(?P<rest>.*)", re.IGNORECASE | re.DOTALL)
_UNDO = re.compile(r"(please )?(undo( that| this| it| (my|the) last (move|turn|line))?|take that back)( please)?")
_AT_A_LIKELIHOOD = re.compile(
    r"\s*\[?(?:(?P<likelihood>(?:very[- ]+)?(?:un)?likely)|even(?: odds)?|50[-/]50)(?:[\s\]:,]+|$)", re.IGNORECASE
)
_PLEASE = r"(?:(?:ok|okay|please|let['’]?s|can we|i want to|i['’]d like to)\W+)*(?:{})(?: now| please| a while)*\W*"
_MOVE_ON = re.compile(_PLEASE.format("move on|next scene|skip ahead|move the story (?:on|along)"))
_STAY = re.compile(_PLEASE.format("stay here|linger here|slow down|stay in this scene"))
_A_THROW = re.compile(r"((\d+|[ht]|heads?|tails?)\b[\s,]*)+", re.IGNORECASE)


class Show(Command, may="anyone", by_name=False):
    panel: str

    def run(self, by: Sender) -> Reply:
        return Reply(panel=self.panel)


def command_for(by: Sender, line: str, mode: str, *, aimed: bool) -> Command | None:
    """A whisper is never one, as a command's result is public. Without its slash, a word is one only in play."""
    if mode.startswith("whisper"):
        return None
    if slashed := _SLASHED.fullmatch(line):
        return _slashed(by, slashed["name"].lower(), slashed["rest"])
    word = line.casefold().rstrip(".!")
    if mode != "play" or aimed or word in (offer.label.casefold() for offer in by.offers):
        return None
    if (held := by.table.held) and held.roller == by.seat and held.throw and _A_THROW.fullmatch(line):
        return play.EnterThrow(results=line)
    if command := _for_the_director(by, word):
        return command
    # A game that is asking for words may be answered "stop" or "again".
    asked = any(offer.due and offer.text_field and not offer.risky for offer in by.offers)
    return _named(by, word) if not asked or word in PANELS or _UNDO.fullmatch(word) else None


def _for_the_director(by: Sender, words: str) -> Command | None:
    """A game's own way to move on, or its own question, comes first."""
    table = by.table
    if not (
        table.is_played_by_a_person(by.seat) and by.seat in table.match.game.players and staging.adventure_of(table)
    ):
        return None
    if question := question_in(words):
        return stage.AskTheStage(question=question)
    if table.match.over or any(offer.due and not offer.risky for offer in by.offers):
        return None
    return stage.MoveOn() if _MOVE_ON.fullmatch(words) else stage.StayHere() if _STAY.fullmatch(words) else None


def _slashed(by: Sender, name: str, rest: str) -> Command | None:
    match name:
        case "roll" | "r":
            return oracle.RollFreely(dice=rest)
        case "oracle":
            return oracle.SeekVision(question=rest)
        case "table" | "tables":
            return oracle.RollOnTable(name=rest)
        case "ask":
            named = _AT_A_LIKELIHOOD.match(rest)
            likelihood = re.sub("[- ]+", "-", (named and named["likelihood"]) or "even")
            return oracle.AskYesOrNo(question=rest[named.end() :] if named else rest, likelihood=likelihood)
        case "ooc":
            return talk.Aside(line=rest)
        case "rules" if rest.strip():
            return talk.AskRules(line=rest)
        case "end" | "exit" | "leave":
            return Show(panel="leaving")
        case "x" | "xcard" | "fade":
            return None  # The referee knows the safety words.
    if command := _named(by, f"{name}{rest}".strip()):
        return command
    raise Refused(
        "Stop has no reply to stop." if name == "stop" else "There is no such command. Type help for the list."
    )


def _named(by: Sender, words: str) -> Command | None:
    table = by.table
    seen = (entry for entry in reversed(table.log) if entry.is_for(by.person.id, by.seat))
    match words:
        case _ if _UNDO.fullmatch(words):
            return story.Undo()
        case _ if words in PANELS:
            return Show(panel=PANELS[words])
        case "stop":
            stops = (story.StopReply(message=each.id) for each in seen if each.id in table.pending.streaming)
            return next(stops, play.Hurry() if table.unsaved.thinking else None)
        case "retell" | "retry" | "regenerate":
            return story.Retell(message=next((each.id for each in seen if each.event.cue and each.telling), 0))
        case "continue":
            return talk.ContinueStory()
        case "ideas" | "hint":
            return talk.AskForIdeas()
        case "pause":
            return hosting.Pause()
        case "end game" | "end the game" if not any(offer.final for offer in by.offers):
            return Show(panel="leaving")
    return None
