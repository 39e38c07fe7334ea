"""The models that Narrator can fetch and run itself."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Release:
    """Where a model is published, and what converting it takes."""

    name: str
    gguf_repo: str | None = None
    gguf_file: str = ""
    weights_repo: str
    weights_files: tuple[str, ...]
    pre_tokenizer: str
    """llama.cpp's name for the way this model splits text into words."""
    json_padding: tuple[int, ...] = ()
    """The tokens with which it opens a code fence or pretty-prints, at a cost in time and to no purpose."""


# Tokens of SmolLM3: one to three backticks; and a line break, alone or after a piece of JSON's punctuation.
BACKTICKS = (63, 14196, 74694)
LINE_ENDS = (198, 271, 341, 345, 457, 517, 534, 557, 633, 702, 761, 2330, 4352, 9837, 17122, 64259)

SMOLLM3 = Release(
    name="SmolLM3-3B",
    gguf_repo="ggml-org/SmolLM3-3B-GGUF",
    gguf_file="SmolLM3-Q4_K_M.gguf",
    weights_repo="HuggingFaceTB/SmolLM3-3B",
    weights_files=(
        "chat_template.jinja",
        "config.json",
        "tokenizer.json",
        "tokenizer_config.json",
        "model-00001-of-00002.safetensors",
        "model-00002-of-00002.safetensors",
    ),
    pre_tokenizer="smaug-bpe",
    json_padding=(*BACKTICKS, *LINE_ENDS),
)
SMOLLM2 = Release(
    name="SmolLM2-135M",
    weights_repo="HuggingFaceTB/SmolLM2-135M-Instruct",
    weights_files=("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"),
    pre_tokenizer="smollm",
)

RELEASES = {release.name.casefold(): release for release in (SMOLLM3, SMOLLM2)}
DEFAULT_MODEL = SMOLLM3.name
