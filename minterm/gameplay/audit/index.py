"""The whole file as it is read in the game: an index, and then the epilogue."""

from minterm.gameplay.document import Audit, Entry, Figures, Page, Paragraph
from minterm.gameplay.edition import Edition

# Everybody has their own entry on one of these.
_PAGES_OF_PEOPLE = ("handed_over", "let_go", "never_met")


def indexed(audit: Audit, edition: Edition) -> tuple[Page, ...]:
    """The index holds the verdict and everybody's own entry, to be looked up by surname."""
    words, people = edition.words, dict[str, Entry]()
    for page in audit.epilogue:
        for entry in page.entries if page.id in _PAGES_OF_PEOPLE else ():
            if citizen := entry.citizen:
                surname, given = edition.surname(citizen), edition.given(citizen)
                title = words("ending.whole.by_surname", surname=surname, given=given)
                people.setdefault(citizen, entry._replace(title=title))
    parts = tuple((str(number), page.title) for number, page in enumerate(audit.epilogue, 2))
    blocks = Paragraph(words("ending.whole.text", count=len(people))), Figures((), parts)
    listed = (*audit.career.entries, *sorted(people.values(), key=lambda entry: entry.title))
    entries = (
        Entry(words("ending.whole.contents"), blocks),
        *(entry._replace(optional=True) for entry in listed),
    )
    return Page("index", words("ending.whole.title"), entries), *audit.epilogue
