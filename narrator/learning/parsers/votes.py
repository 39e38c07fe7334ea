"""A vote for one of the players."""

from narrator.learning.outline import (
    Vote,
)
from narrator.learning.parsers.counters import changes_in
from narrator.learning.parsers.reading import ROUND, Reading


def read_vote(reading: Reading) -> None:
    votes = [
        each for each, _ in reading.matching(r"\bvot(?:e|es|ing)\b") if not each.find(r"^(?:if|when)\b.*\bvot\w+[^,]*,")
    ]
    if not votes or reading.outline.seats.most < 2:
        return
    sentence = votes[0]
    whom = (
        r"\bvot\w+ (?:\w+ ){0,3}?(?:who|whom|whose|(?:for |on )?(?:the |which |a |1 )"
        r"(?:best|player|person|winner|favou?rite|most))"
    )
    for_a_player = any(
        each.find(whom) or each.find(r"\b(?:player|person|whoever|one)\b.*\bmost votes") for each in votes
    )
    options = {"one of the players, or what one of them offered": True, "yes or no": False, "something else": False}
    if not for_a_player and not reading.questioner.ask(
        sentence, "What does each vote choose?", options, otherwise=False
    ):
        return
    near = [*reading.before(sentence), sentence, *reading.after(sentence)[:3]]
    vote = Vote(ask=sentence.text, cites=[sentence.number])
    for each in near:
        prize = next(
            (change for change, _ in changes_in(reading.outline, each.plain) if each.find(r"\bwinner|\bmost\b")), None
        )
        if prize and not vote.prize:
            vote.prize = prize
            vote.cites.append(each.number)
            reading.outline.triggers = [one for one in reading.outline.triggers if one.cites != [each.number]]
        if each.find(
            r"(?:n't|not|never|no one (?:may|can)) (?:vote )?for (?:your|them)sel|other than (?:your|them)sel"
        ):
            vote.for_others = True
            vote.cites.append(each.number)
    at_the_end = any(
        each.find(rf"\bend of the game|\bat the end,|\bfinally|\bafter (?:the last|\d+) {ROUND}") for each in near[:2]
    )
    repeats = vote.prize or any(each.find(rf"\b(?:each|every|next|new) {ROUND}") for each in near)
    vote.when = "after every round" if repeats and not at_the_end else "at the end"
    crowned = next(
        (
            each
            for each in near
            if each.find(r"\bmost\b.*\bvotes\b.*\bwins\b(?! (?:an?|\d|the round))|\bvote.*\bthe winner")
        ),
        None,
    )
    if crowned and vote.when == "at the end":
        vote.wins = True
        vote.cites.append(crowned.number)
    if not repeats and not at_the_end:
        vote.ours.append("The vote is held once, when the turns are over.")
    if not any(each.find(r"\bsecret|\bsimultaneous|\bconceal|\bat once") for each in near):
        vote.ours.append("Votes are cast unseen.")
    reading.outline.vote = vote
