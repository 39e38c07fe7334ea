"""The improviser gives a beat its particulars: what someone knows, what is in the way, how the danger has grown.

A small model does this well when it is asked one narrow question, with no chance in the answer. Whatever does not pass
the guard gives way to the director's own words.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from narrator.core.log import Beat
from narrator.story import echoes, heroes, hints, inquiries, knowledge, phrases, speeches
from narrator.story.misfits import is_a_misfit
from narrator.story.stage import Stage
from narrator.voices.asking import Asking
from narrator.voices.persons import to_a_lone_player
from narrator.voices.prompting.prompter import Prompt, Prompter
from narrator.voices.prompting.staged import Staged
from narrator.voices.prompting.story import Story, clipped
from narrator.voices.sentences import has_a_speech, is_whole, said_in, sentences, unquoted

MOST_TOKENS = 45
FEWEST_WORDS, SHORTEST_CLAUSE = 3, 4
MOST_CLUES = 4
RETOLD = 0.5
"""The temperature, once the players have asked for another telling."""
GRUDGING = "“All I know is that"

_OF_THE_PLAYER = re.compile(r"\b(?:I|[Mm]y|me|us|[Ww]e|[Oo]ur|[Tt]he hero(?:es)?)\b")
_THE_HERO = re.compile(r"(?<=\blet )(?:him|her)\b|(?:(?<=\bat )|(?<=\btowards ))(?:him|her)(?=[.,])")
_END_OF_A_LIST = re.compile(r"(, (?:an?|the) [\w -]+), and (?=(?:an?|the) \w+(?: \w+)?[.,])")
_THE_QUESTION_AGAIN = re.compile(r"^The last difficulty is (that )?")


def improvise(asking: Asking, beat: Beat) -> str:
    """Or nothing, if the model gives none that fits.

    Shown the clues so far, it may only repeat one. Someone who has to answer may refuse, unless the answer is begun.
    """
    prompt = improvising(asking.prompter, asking.story, asking.stage, beat)
    is_an_answer = beat.rewords == "clue" and bool(beat.speech)
    if (words := _answer(asking, prompt, beat)) or not (prompt.values["clues"] or is_an_answer):
        return words
    begun = beat.model_copy(update={"begins": GRUDGING}) if is_an_answer else beat
    return _answer(asking, replace(prompt, values={**prompt.values, "clues": []}), begun)


def improvising(prompter: Prompter, story: Story, stage: Stage, beat: Beat | None = None) -> Prompt:
    """What stays the same all through a story comes first, for the cache's sake."""
    adventure = story.game.adventure()
    builds_on_clues = beat is not None and (beat.rewords == "clue" or beat.kind == "twists")
    callings = {
        story.game.names[seat]: heroes.calling_of(story.characters.get(seat, "")) for seat in story.game.players
    }
    values = {
        "premise": clipped(story.world.premise or (adventure and adventure.premise) or story.page.brief),
        "heroes": callings,
        "goal": stage.goal.name if stage.goal else "",
        "is_won": stage.is_won,
        "is_settled": stage.goal is not None and stage.goal.is_gone,
        "tone": story.world.tone,
        "limits": story.limits,
        "known": [*dict.fromkeys(_known(story, stage, beat))] if beat else [],
        "clues": [note.text for note in stage.all("clue")[-MOST_CLUES:]] if builds_on_clues else [],
        "line": clipped(beat.line) if beat and beat.rewords in ("clue", "trouble") and beat.kind != "twists" else "",
        "question": beat.ask if beat else "",
    }
    return Prompt("improviser", "improviser_question", values, prompter.templates.examples("improviser_examples"))


def _answer(asking: Asking, prompt: Prompt, beat: Beat) -> str:
    temperature = RETOLD if asking.is_a_retelling else 0
    reply = asking.reply(prompt, opening=beat.begins, max_tokens=MOST_TOKENS, temperature=temperature)
    if reply is None or not re.search(r"\w", reply):
        return ""
    reply = re.sub(r" +(?=[,.])", "", f"{beat.begins} {reply.strip()}".strip())
    reply = phrases.capitalised(_THE_QUESTION_AGAIN.sub(lambda found: "" if found[1] else "There is ", reply))
    tries = [_spoken(reply, beat)] if beat.speech else _narrated(asking, reply, beat)
    return next((words for words in tries if _is_sound(asking, words, beat, prompt)), "")


def _is_sound(asking: Asking, words: str, beat: Beat, prompt: Prompt) -> bool:
    has_made_up_a_name = beat.rewords != "clue" and asking.makes_up_a_name(words, prompt)
    if is_a_misfit(words, beat, asking.stage, asking.story.world.setting) or _is_old_scenery(asking, words, beat):
        return False
    own = inquiries.what_is_found(words) if beat.begins else words  # The finding was rolled for.
    return not (len(words.split()) < FEWEST_WORDS or has_made_up_a_name or asking.guard.objection(own))


def _is_old_scenery(asking: Asking, words: str, beat: Beat) -> bool:
    """A cool model hears dripping water everywhere."""
    is_scenery = beat.begins and not beat.speech and beat.rewords in (None, "trouble")
    own = echoes.turns_of_phrase(words.removeprefix(beat.begins)) if is_scenery else set()
    return any(own & echoes.turns_of_phrase(each) for each in asking.guard.earlier)


def _spoken(reply: str, beat: Beat) -> str:
    """A speaker who says their own name has been taken for the one who is spoken to."""
    said = " ".join(said_in(reply)) if reply.startswith(('"', "“")) else ""
    is_amiss = speeches.is_stale(reply) or speeches.withholds(said) or phrases.mentions(said, beat.speaker)
    return f"“{said}”" if said and not is_amiss else ""


def _narrated(asking: Asking, reply: str, beat: Beat) -> Iterator[str]:
    """The first sentence, and then its first clause: it is the second that most often goes wrong.

    An obstacle after the first, an omen, a finding, bad news or an ending gets no second clause at all.
    """
    whole = next(sentences([reply], asking.story.players), "")
    clause, *more = re.split(r", (?:and|but) ", _END_OF_A_LIST.sub(r"\1 and ", whole))
    is_news = beat.rewords in ("threat", "trouble") and beat.kind != "beginnings"
    is_kept_short = is_news or beat.begins or beat.may_speak or beat.kind == "omens"
    can_stand = beat.begins or len(clause.split()) >= SHORTEST_CLAUSE
    tries = [whole, f"{clause}."] if more and can_stand and not has_a_speech(whole) else [whole]
    for sentence in tries[-1:] if is_kept_short else tries:
        is_spoken = has_a_speech(sentence) and beat.rewords != "clue"
        if is_whole(sentence) and not is_spoken and not _OF_THE_PLAYER.search(unquoted(sentence)):
            is_at_the_hero = beat.rewords == "trouble" and len(asking.story.players) == 1
            told = _THE_HERO.sub("you", sentence) if is_at_the_hero else sentence
            yield to_a_lone_player(_from_inside(told, asking.stage), asking.story.players)


def _from_inside(sentence: str, stage: Stage) -> str:
    """A model bars the way into the very place that has just been entered."""
    here = re.escape(phrases.head_of(stage.place.name)) if stage.place else "(?!)"
    way_in = rf"\b(door|gate|entrance)(s?) (?:to|of|into) the (?:[\w'’-]+ ){{0,3}}{here}\b"
    return re.sub(way_in, r"inner \1\2", sentence)


def _known(story: Story, stage: Stage, beat: Beat) -> Iterator[str]:
    if beat.rewords == "trouble" or beat.kind == "omens" or (beat.begins and not beat.rewords):
        yield from Staged(story, stage).scenery()
    if beat.rewords == "clue":
        line, setting = beat.line if beat.kind != "solutions" else story.world.premise, story.world.setting
        secret = hints.secret_behind(line, beat.speaker, setting, stage)
        yield from hints.facts_behind(line, setting, stage, of_anyone=not secret)
        if secret:
            yield f"The hero does not know this yet: {secret} Give only a small hint of it."
    elif beat.rewords or beat.begins:
        yield stage.news
    if speaker := stage.find("person", beat.speaker):
        yield from knowledge.about(speaker, story.world.setting, story.characters.values())
