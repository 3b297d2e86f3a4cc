"""An analysis as bytes that are safe to open: compressed JSON, then the vectors."""

import json
import zlib
from dataclasses import astuple

import numpy as np

from enconverter.analysis import Analysis
from enconverter.clauses import Clause
from enconverter.encoder import DIMENSIONS, from_bytes, to_bytes
from enconverter.parse import Parse, Token
from unlgraph import from_dict, to_dict


def pack_analysis(analysis: Analysis) -> bytes:
    content = {
        "text": analysis.text,
        "sentences": analysis.parse.sentences,
        "clauses": list(map(astuple, analysis.clauses)),
        "graph": to_dict(analysis.graph),
    }
    written = json.dumps(content, ensure_ascii=False).encode(errors="surrogatepass")
    vectors = analysis.vector.astype("<f4").tobytes() + to_bytes(analysis.vectors).tobytes()
    return zlib.compress(written + b"\n" + vectors, level=1)


def unpack_analysis(packed: bytes) -> Analysis:
    written, _, vectors = zlib.decompress(packed).partition(b"\n")
    content = json.loads(written)
    parse = Parse(content["text"], [[Token(*token) for token in tokens] for tokens in content["sentences"]])
    clauses = [Clause(text, kind, (start, end), *rest) for text, kind, (start, end), *rest in content["clauses"]]
    vector = np.frombuffer(vectors, "<f4", DIMENSIONS).astype(np.float32)
    words = np.frombuffer(vectors, np.int8, offset=vector.nbytes).reshape(len(parse.tokens), DIMENSIONS)
    return Analysis(parse, clauses, from_bytes(words), vector, from_dict(content["graph"]))
