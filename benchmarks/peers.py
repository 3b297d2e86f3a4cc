"""The neural models that unlgraph is measured beside. They run in an environment of their own."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

MINILM, MPNET = "sentence-transformers/all-MiniLM-L6-v2", "sentence-transformers/all-mpnet-base-v2"
ROBERTA, NLI = "cross-encoder/stsb-roberta-base", "cross-encoder/nli-MiniLM2-L6-H768"
SCRIPT = Path(__file__).with_name("peer.py")


def run_peer(python: str, task: str, model: str, pairs: Sequence[Sequence[str]]) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pairs.json")
        path.write_text(json.dumps(pairs), encoding="utf-8")
        printed = subprocess.run(
            [python, str(SCRIPT), task, model, str(path)], stdout=subprocess.PIPE, check=True
        ).stdout
    return json.loads(printed.splitlines()[-1])
