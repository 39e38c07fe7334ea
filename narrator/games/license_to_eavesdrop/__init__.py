"""002: License to Eavesdrop, by Alexi Sargeant: slip an overheard phrase into small talk, and hope nobody blinks."""

from narrator.games.license_to_eavesdrop.rules import LicenseToEavesdrop

__all__ = ["LicenseToEavesdrop"]
