"""Other programs' files. A reader raises `NarratorError` with the cause alone, and `reading` names the file."""
