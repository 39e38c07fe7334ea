"""#TWEENHEIST, by @ROLLINKUNZ: rival crews rob a Megacorp by post, poll, like and retweet."""

from narrator.games.tweenheist.rules import Tweenheist

__all__ = ["Tweenheist"]
