"""Sustenance and Sustainability, by Aaron Melocik: vampires govern the last humans, and a pulse stands in for dice."""

from narrator.games.sustenance_and_sustainability.rules import SustenanceAndSustainability

__all__ = ["SustenanceAndSustainability"]
