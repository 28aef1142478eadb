"""The deck's pictures."""

from make24 import _native


def card_svg(face: str) -> str:
    """One card as an SVG document. A number without a suit gets a plain number card.

    >>> card_svg("Q♦").startswith("<svg")
    True
    """
    return _native.card_svg(face)
