"""ONNX Runtime on one thread, which also gives the fastest matrix product that is the same in any batch."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

PRODUCT_FILE = Path(__file__).parent / "data" / "product.onnx"

Vectors = NDArray[np.float32]


def open_session(path: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena keeps the memory that the longest text needed
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def dot_products(rows: Vectors, others: Vectors) -> Vectors:
    """`rows @ others.T`. NumPy's rounding depends on the number of threads and on a row's place in the batch."""
    if len(rows) == 1:  # one row has a kernel of its own, which rounds otherwise
        return dot_products(rows.repeat(2, axis=0), others)[:1]
    return _product().run(None, {"rows": rows, "others": others})[0]


@cache
def _product() -> Any:
    return open_session(PRODUCT_FILE)
