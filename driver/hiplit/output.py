"""A process's output: bounded, safe to show, and searched for the word PASSED as it arrives."""

import re

KEPT_AT_EACH_END = 32 * 1024

# A colour code may end right before the word.
_PASSED = re.compile(rb"(?:(?<!\w)|\x1b\[[0-9;]{0,16}m)PASSED(?=\W)")
_LONGEST_MATCH = 32
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
# Whatever a terminal would obey or XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    text = _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return _UNPRINTABLE.sub("\ufffd", text)


class Capture:
    """Keeps the start and the end of a stream of any length."""

    def __init__(self) -> None:
        self._head = b""
        self._tail = b""
        self._length = 0
        self._recent = b"\n"
        self._seen_passed = False

    def add(self, chunk: bytes) -> None:
        self._length += len(chunk)
        room = KEPT_AT_EACH_END - len(self._head)
        self._head += chunk[:room]
        self._tail = (self._tail + chunk[room:])[-KEPT_AT_EACH_END:]
        window = self._recent + chunk
        self._seen_passed = self._seen_passed or self._holds_passed(window)
        self._recent = window[-_LONGEST_MATCH:]

    @staticmethod
    def _holds_passed(window: bytes) -> bool:
        # The first byte is only context: what came before it is unknown.
        return b"PASSED" in window and _PASSED.search(window, 1) is not None

    def said_passed(self) -> bool:
        return self._seen_passed or self._holds_passed(self._recent + b"\n")

    def text(self) -> str:
        omitted = self._length - len(self._head) - len(self._tail)
        gap = f"\n[{omitted} bytes omitted]\n".encode() if omitted else b""
        return printable((self._head + gap + self._tail).decode(errors="replace"))
