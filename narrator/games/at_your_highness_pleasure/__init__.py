"""At Your Highness' Pleasure, by J.K. Wish: advisors bend each other's petitions, one word at a time."""

from narrator.games.at_your_highness_pleasure.rules import AtYourHighnessPleasure

__all__ = ["AtYourHighnessPleasure"]
