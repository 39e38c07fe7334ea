"""Persist, by Chris Wright: four blows, each costing a talent and a truth. Keep smiling."""

from narrator.games.persist.rules import Persist

__all__ = ["Persist"]
