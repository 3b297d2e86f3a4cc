"""Files of named arrays, with no pickle."""

import zipfile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from unlgraph.files import StrPath, replacing


def pack_strings(strings: list[str]) -> NDArray[np.uint8]:
    """Strings as one array: far smaller and quicker to load than NumPy's fixed-width text."""
    return np.frombuffer("\n".join(strings).encode(), dtype=np.uint8)


def unpack_strings(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")


def save_arrays(path: StrPath, **arrays: NDArray[Any]) -> None:
    """Like `numpy.savez_compressed` but with no time stamps, so equal arrays give an equal file."""
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as file:
                np.save(file, array, allow_pickle=False)
