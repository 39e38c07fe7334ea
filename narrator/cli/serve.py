"""`narrator serve`, which is also what plain `narrator` does."""

import gc
from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import replace

from narrator.cli.options import Commands, command, number
from narrator.settings import CONTEXT_BOUNDS, DEFAULT_CONTEXT, Settings

OPTIONS = ("host", "port", "share", "proxy_url")


def add_to(commands: Commands) -> None:
    add_options(command(commands, "serve", "open the table in a web browser", "narrator serve --port 8000"))


def add_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("serving", argument_default=SUPPRESS)
    group.add_argument("--host", help="the address to listen on (default: 127.0.0.1, this machine alone)")
    group.add_argument("--port", type=number(1, 65535), help="the port (default: 7860, or the next one free)")
    group.add_argument("--share", action="store_true", help="also serve over the internet, by Gradio's share link")
    group.add_argument("--proxy-url", metavar="URL", help="the address at which a reverse proxy serves Narrator")
    group.add_argument(
        "--context-size",
        metavar="TOKENS",
        type=number(*CONTEXT_BOUNDS),
        help=f"what a prompt and its reply may fill (NARRATOR_CONTEXT_SIZE; default: {DEFAULT_CONTEXT})",
    )
    parser.set_defaults(run=run)


def run(arguments: Namespace, settings: Settings) -> None:
    gc.disable()  # What importing makes is there to stay, and collections would look through it again and again.
    from narrator.ui.app import serve

    gc.freeze()
    gc.enable()
    options = {option: getattr(arguments, option) for option in OPTIONS if option in arguments}
    serve(replace(settings, adjustable=True), **options)
