"""Fail unless a wheel holds every tracked file of the product, and replays the evals from outside the checkout."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

FOLDERS = ("narrator", "evals", "prompts", "rules_corpus", "ui")

listing = subprocess.run(["git", "ls-files", *FOLDERS], check=True, capture_output=True, text=True).stdout
tracked = [name for name in listing.splitlines() if not Path(name).is_symlink()]
wanted = {name if name.startswith("narrator/") else f"narrator/{name}" for name in tracked}

with ZipFile(sys.argv[1]) as wheel, TemporaryDirectory() as elsewhere:
    if missing := sorted(wanted - set(wheel.namelist())):
        sys.exit(f"The wheel lacks: {', '.join(missing)}")
    wheel.extractall(elsewhere)
    # `-m` puts the working folder first on the path, ahead of the editable install.
    subprocess.run([sys.executable, "-m", "narrator", "eval", "--strict"], cwd=elsewhere, check=True)
