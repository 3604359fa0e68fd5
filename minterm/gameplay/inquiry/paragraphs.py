"""A story's paragraphs, as every page holds them."""

from collections.abc import Iterable

from minterm.gameplay.document import Paragraph
from minterm.rules.inquiry.markup import Printed


def as_paragraphs(read: Iterable[Printed]) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(each.text, tone=_tone(each), emphasis=each.emphasis) for each in read)


def _tone(paragraph: Printed) -> str:
    return "break" if paragraph.is_break else "verse" if "\n" in paragraph.text else "plain"
