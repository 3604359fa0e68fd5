"""What the audit and the replay recall of the events on the route."""

from collections.abc import Iterator

from minterm.gameplay.document import Entry, Page, Paragraph, ShortEnding
from minterm.gameplay.edition import Edition
from minterm.gameplay.quarter.plot import titles_of
from minterm.rules.commands import Play
from minterm.rules.quarter.events import StoryClosed


def what_came_back(play: Play, edition: Edition) -> Iterator[Entry]:
    """A line for each event that was about somebody. With none, there is no entry."""
    lines = [story_line(edition, event) for event in play.events_of(StoryClosed) if event.subject]
    if lines:
        yield Entry(edition.words("quarter.audit.came_back"), tuple(lines))


def with_what_came_back(ending: ShortEnding, play: Play, edition: Edition) -> ShortEnding:
    """It is told after the people themselves, and before the closing account."""
    title = edition.words("quarter.audit.on_the_way")
    pages = (Page("came_back", title, (entry,)) for entry in what_came_back(play, edition))
    return ending._replace(pages=(*ending.pages[:-1], *pages, ending.pages[-1]))


def story_line(edition: Edition, event: StoryClosed) -> Paragraph:
    """The event's title, whom it was about, and the ending that the officer came to."""
    words, (title, ending) = edition.words, titles_of(edition, event)
    said = []
    if event.subject:
        citizen = edition.name(event.subject)
        said.append(words("quarter.audit.about", act=event.act, citizen=citizen))
    if ending:
        said.append(words("quarter.audit.ended", ending=ending))
    return Paragraph(" ".join(said), words.sentence(title))
