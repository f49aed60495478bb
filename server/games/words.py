"""When two typed answers are the same answer."""

import re
import unicodedata

_LEADING_ARTICLE = re.compile(r"^\s*(a|an|the)\s+(?=\S)")
_ACCENTS = re.compile("[\u0300-\u036f]")


def word_key(text: str) -> str:
    """Equal for answers that differ only in case, accents, spacing, punctuation or an article."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    plain = _LEADING_ARTICLE.sub("", plain)
    letters = "".join(char for char in plain if unicodedata.category(char)[0] not in "PZC")
    return letters or plain
