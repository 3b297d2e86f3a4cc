"""A cell as text or as a number, and kept from running as a formula."""

import json
import math
import re
from datetime import datetime, time

_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,3})?")
_TRUTHS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_FORMULA = re.compile(r"'*\s*(?![-+][\d.,]+(?:[eE][-+]?\d+|%)?\s*\Z)[-+=@]\s*\S")


def cell_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    if isinstance(cell, bool | list | tuple | dict):
        return json.dumps(cell, ensure_ascii=False)
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return str(cell)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def is_code(text: str) -> bool:
    """Such as ENG-17 or 2024-03-01 09:30."""
    return bool(re.search(r"\d", text)) and (" " not in text or not re.search(r"[^\W\d]{2}", text))


def to_label(text: str) -> float | None:
    """A number with a decimal point or comma, or yes or no as 1 or 0. None for anything else."""
    label = float(text.replace(",", ".")) if is_number(text) else _TRUTHS.get(text.lower(), math.nan)
    return label if math.isfinite(label) else None


def guarded(text: str) -> str:
    """With an apostrophe before whatever a spreadsheet would run. Signed numbers stay numbers."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
