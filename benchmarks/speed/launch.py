"""From the command to a page that can be used, and what the light commands import."""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from statistics import median

from figures import Row, ratio

from support.browser import chromium

ROUNDS = 5
HELLO = """import sys, gradio
gradio.Interface(lambda name: f"Hello {name}", "text", "text", analytics_enabled=False, flagging_mode="never").launch(
    server_port=int(sys.argv[1]))"""
HEAVY = ("gradio", "chromadb", "langchain")


def until_usable(browser, command, control):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with browser.new_context() as context:
        page, started = context.new_page(), time.perf_counter()
        process = subprocess.Popen([sys.executable, *command, str(port)], stdout=subprocess.DEVNULL)
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.02)
            page.goto(f"http://127.0.0.1:{port}", wait_until="commit")
            page.locator(control).first.wait_for(timeout=120_000)
            return time.perf_counter() - started
        finally:
            process.terminate()
            process.wait()


def heavy_imports(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "narrator", *arguments]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return [name for name in HEAVY if f" {name}" in imported]


def measure():
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        narrator = ["-m", "narrator", "serve", "--data-dir", folder, "--model", embedded_file(), "--port"]
        apps = (narrator, "[data-testid=quick-start]"), (["-c", HELLO], "button:text('Submit')")
        _, *rounds = ([until_usable(browser, *app) for app in apps] for _ in range(ROUNDS + 1))
    ours, hello = map(median, zip(*rounds, strict=True))
    yield ratio("Launch to a usable page, against a hello-world Gradio app", ours, hello, 1.5)
    heavy = sorted({*heavy_imports("--help"), *heavy_imports("games")})
    yield Row("Heavy libraries that `--help` and `games` import", ", ".join(heavy) or "None", "None", not heavy)


def embedded_file():
    """The model loads while the page does, as it does for a user."""
    from narrator.llm.catalogue import SMOLLM3
    from narrator.llm.embedded.fetch import fetch
    from narrator.settings import Settings

    path = Settings().data_dir / "models" / f"{SMOLLM3.name}.gguf"
    fetch(SMOLLM3, path, lambda sentence, share: None)
    return str(path)
