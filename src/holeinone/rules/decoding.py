"""Text from a file's bytes, however an editor saved them."""

import codecs

from holeinone.rules.errors import MalformedInput

_USUAL = "utf-8-sig"
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, is_cut: bool = False) -> str:
    """If the data `is_cut` from something longer, it may end in the middle of a letter."""
    encoding = encoding_of(data)
    try:
        return codecs.getincrementaldecoder(encoding)().decode(data, final=not is_cut)
    except UnicodeError:
        if encoding != _USUAL:
            raise MalformedInput(f"the file is not whole {encoding.upper()} text") from None
        # An old Windows file. Cards are ASCII, so only a title or a comment can be misread.
        return data.decode("cp1252", errors="replace")


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return _USUAL
