"""A story's paragraphs, as every page holds them."""

from collections.abc import Iterable

from minterm.gameplay.document import Paragraph
from minterm.rules.inquiry.markup import Printed


def as_paragraphs(read: Iterable[Printed]) -> tuple[Paragraph, ...]:
    return tuple(
        Paragraph(each.text, tone="break" if each.is_break else "plain", emphasis=each.emphasis)
        for each in read
    )
