"""The embedded server: llama.cpp in a process of its own, where a crash cannot take a game with it.

It reads its orders from standard input, prints its address, and exits when its input closes.
"""

import json
import os
import signal
import sys
import threading
from importlib.resources import files
from pathlib import Path

import xllamacpp  # type: ignore[import-untyped]

SLOTS = 3  # A narration, its judge and a ruling may run at once.
SPARE_CACHE_MIB = 1024  # For prompts that have been pushed out of a slot, and are copied back when next wanted.
BATCH_TOKENS = 128  # A call that has been hung up on is dropped only between batches of its prompt.
HEADER_BYTES = 65_536


def parameters(path: Path, key: str, context: int, threads: int | None) -> xllamacpp.CommonParams:
    chosen = xllamacpp.CommonParams()
    chosen.model.path = str(path)
    chosen.hostnames, chosen.port, chosen.api_keys = ["127.0.0.1"], 0, [key]
    chosen.ui = chosen.endpoint_slots = False
    chosen.n_parallel, chosen.n_ctx = SLOTS, SLOTS * context
    chosen.n_batch = chosen.n_ubatch = BATCH_TOKENS
    if threads:
        chosen.cpuparams.n_threads = chosen.cpuparams_batch.n_threads = threads
    chosen.cache_ram_mib = SPARE_CACHE_MIB
    chosen.cache_idle_slots = False  # Or each judgement would leave a copy there, and crowd the other prompts out.
    chosen.enable_reasoning = 0
    chosen.default_template_kwargs = {"enable_thinking": "false"}
    if _is_smollm3(path):
        chosen.chat_template = files("narrator.llm.embedded").joinpath("smollm3.jinja").read_text("utf-8")
    return chosen


def _is_smollm3(path: Path) -> bool:
    """Judged by the first keys of the file's header, since `gguf.GGUFReader` would add seconds to every start."""
    with path.open("rb") as file:
        return b"smollm3.block_count" in file.read(HEADER_BYTES)


def _exit_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches both processes, and is the parent's to handle.
    orders = json.loads(sys.stdin.readline())
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    server = xllamacpp.Server(parameters(Path(orders["path"]), orders["key"], orders["context"], orders["threads"]))
    print(server.listening_address, flush=True)
    watcher.join()


if __name__ == "__main__":
    main()
