"""Turning a publisher's safetensors into a GGUF file, one tensor at a time."""

import json
import math
import os
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 - teaches NumPy bfloat16
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from narrator.llm.catalogue import Release
from narrator.llm.embedded.quantise import pack, packing_for

ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "smollm3": gguf.MODEL_ARCH.SMOLLM3}
ROWS_AT_ONCE = 256

Config = dict[str, Any]


@dataclass(frozen=True)
class Tensor:
    shard: Path
    key: str
    name: str
    shape: list[int]
    packing: gguf.GGMLQuantizationType

    @property
    def packed_shape(self) -> tuple[int, ...]:
        return gguf.quant_shape_to_byte_shape(self.shape, self.packing)


def convert(release: Release, folder: Path, target: Path, on_progress: Callable[[float], None]) -> None:
    """Write the model in `folder` to `target`, reporting the share that is done."""
    config = json.loads((folder / "config.json").read_bytes())
    architecture = ARCHITECTURES[config["model_type"]]
    tensors = _list_tensors(folder, architecture, config["num_hidden_layers"])
    total, done = sum(math.prod(tensor.shape) for tensor in tensors), 0
    with (
        closing(gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])) as writer,
        ThreadPoolExecutor(os.cpu_count()) as workers,
    ):
        writer.add_name(release.name)
        _describe_network(writer, config)
        _describe_vocabulary(writer, config, folder, release.pre_tokenizer)
        for tensor in tensors:
            size = math.prod(tensor.packed_shape)
            writer.add_tensor_info(tensor.name, tensor.packed_shape, np.dtype(np.uint8), size, tensor.packing)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for tensor in tensors:
            writer.write_tensor_data(_packed(tensor, config, workers))
            done += math.prod(tensor.shape)
            on_progress(done / total)


def _list_tensors(folder: Path, architecture: gguf.MODEL_ARCH, layers: int) -> list[Tensor]:
    names = gguf.get_tensor_name_map(architecture, layers)
    tensors = []
    for shard in sorted(folder.glob("*.safetensors")):
        with safe_open(shard, "numpy") as weights:
            for key in weights.offset_keys():
                name = f"{names[key.removesuffix('.weight')]}.weight"
                shape = weights.get_slice(key).get_shape()
                tensors.append(Tensor(shard, key, name, shape, packing_for(name, shape, layers)))
    return tensors


def _packed(tensor: Tensor, config: Config, workers: Executor) -> NDArray[np.uint8]:
    # Opened afresh each time, or every page that was read would stay mapped to the end.
    with safe_open(tensor.shard, "numpy") as weights:
        rows = np.atleast_2d(weights.get_tensor(tensor.key))
    if ".attn_q." in tensor.name:
        rows = _interleave(rows, config["num_attention_heads"])
    elif ".attn_k." in tensor.name:
        rows = _interleave(rows, config["num_key_value_heads"])
    batches = (rows[start : start + ROWS_AT_ONCE] for start in range(0, len(rows), ROWS_AT_ONCE))
    return np.concatenate(list(workers.map(lambda batch: pack(batch.astype(np.float32), tensor.packing), batches)))


def _interleave(rows: NDArray[Any], heads: int) -> NDArray[Any]:
    """Transformers rotates each head's two halves against each other; llama.cpp rotates neighbouring rows."""
    return rows.reshape(heads, 2, -1, rows.shape[-1]).swapaxes(1, 2).reshape(rows.shape)


def _describe_network(writer: gguf.GGUFWriter, config: Config) -> None:
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_vocabulary(writer: gguf.GGUFWriter, config: Config, folder: Path, pre_tokenizer: str) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    tokens = [f"[PAD{number}]" for number in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for token, number in tokenizer["model"]["vocab"].items():
        tokens[number], kinds[number] = token, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)
