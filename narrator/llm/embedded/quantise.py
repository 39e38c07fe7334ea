"""Packing weights into llama.cpp's block formats."""

import ctypes
from collections.abc import Callable
from functools import cache

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Packing
from numpy.typing import NDArray


def packing_for(name: str, shape: list[int], layers: int) -> Packing:
    """The Q4_K_M mix: four bits a weight, and six in the tensors that suffer most from rounding."""
    if len(shape) == 1:
        return Packing.F32
    if shape[-1] % gguf.QK_K or _native_quantiser() is None:
        return Packing.Q8_0
    if not name.startswith("blk."):
        return Packing.Q6_K
    _, number, role, _ = name.split(".")
    layer, eighth = int(number), layers // 8
    delicate = not eighth <= layer < 7 * layers // 8 or (layer - eighth) % 3 == 2
    return Packing.Q6_K if delicate and role in ("attn_v", "ffn_down") else Packing.Q4_K


def pack(rows: NDArray[np.float32], packing: Packing) -> NDArray[np.uint8]:
    """The bytes that stand for these rows in a GGUF file."""
    quantiser = _native_quantiser()
    if packing in (Packing.F32, Packing.Q8_0) or quantiser is None:
        return gguf.quantize(rows, packing).view(np.uint8)
    rows = np.ascontiguousarray(rows, np.float32)
    packed = np.empty(gguf.quant_shape_to_byte_shape(rows.shape, packing), np.uint8)
    quantiser(packing, rows.ctypes.data, packed.ctypes.data, 0, *rows.shape, None)
    return packed


@cache
def _native_quantiser() -> Callable[..., int] | None:
    """llama.cpp's own quantiser, in builds that export it. The `gguf` package cannot write the K formats."""
    import xllamacpp  # type: ignore[import-untyped]

    quantiser = getattr(ctypes.CDLL(xllamacpp.xllamacpp.__file__), "ggml_quantize_chunk", None)
    if quantiser is not None:
        address, count = ctypes.c_void_p, ctypes.c_int64
        quantiser.argtypes = (ctypes.c_int, address, address, count, count, count, address)
        quantiser.restype = ctypes.c_size_t
    return quantiser
