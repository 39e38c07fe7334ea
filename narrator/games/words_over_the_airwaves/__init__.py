"""Words Over the Airwaves, by Packbat: stranded scientists, one emergency, and a radio that cuts out."""

from narrator.games.words_over_the_airwaves.rules import WordsOverTheAirwaves

__all__ = ["WordsOverTheAirwaves"]
