"""The option that compare and report share."""

import argparse
import math


def percentage(word: str) -> float:
    number = float(word.removesuffix("%"))
    if not 0 <= number < math.inf:
        raise ValueError(word)
    return number


def add_threshold(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--threshold",
        type=percentage,
        default=3,
        metavar="PERCENT",
        help="the smallest slowdown that counts as a regression (default %(default)s)",
    )
