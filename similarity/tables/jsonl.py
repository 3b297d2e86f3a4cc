"""Reads JSON Lines: one object a line, whose keys are the headings."""

import json
from collections.abc import Iterator
from typing import Any

from similarity.tables.rows import Format, Row, Source, broken, peek

JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")


def json_source(lines: Iterator[str], name: str) -> Source:
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    sample, numbered = peek(filled, lambda item: len(item[1]))
    keys = list(dict.fromkeys(key for number, line in sample for key in _record(line, name, number)))

    def rows() -> Iterator[Row]:
        for number, line in numbered:
            record = _record(line, name, number)
            yield Row(number, [record.get(key) for key in keys], record=record)

    return Source(Format("jsonl"), rows(), keys)


def _record(line: str, name: str, number: int) -> dict[str, Any]:
    if line.lstrip().startswith("["):
        raise broken(name, number, "this is a JSON array. Put one object on each line, as `jq -c '.[]'` does.")
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = f" ({error.msg}: column {error.pos + 1})" if isinstance(error, json.JSONDecodeError) else ""
        raise broken(name, number, f"this is not one whole JSON object{cause}.") from error
    if not isinstance(record, dict):
        raise broken(name, number, "expected a JSON object.")
    return record
