"""No Honor (Among Thieves), by Johnathon Kulchyski: every turn of a heist goes to the highest sealed bid."""

from narrator.games.no_honor_among_thieves.rules import NoHonorAmongThieves

__all__ = ["NoHonorAmongThieves"]
