"""What the notebook holds about one person, as an entry to read."""

from collections.abc import Iterable, Iterator

from minterm.gameplay.desk.mystery import VersionView
from minterm.gameplay.desk.notebook import Note
from minterm.gameplay.document import Block, Entry, Paragraph
from minterm.ui.shared.wording import Wording


def note_entry(
    say: Wording, note: Note, *guess: Block, versions: Iterable[VersionView] = ()
) -> Entry:
    """Any `guess` shows the player's mark, and comes first. Those of the `versions` that concern
    this person come last."""
    person = note.citizen
    own = [version for version in versions if version.concerns == person.id]
    return Entry(
        person.name,
        (*guess, *_blocks(say, note), *_versions(say, own)),
        say.edition.caption(person.id),
        say(f"reader.notebook.where.{note.whereabouts}"),
        person.id,
    )


def _blocks(say: Wording, note: Note) -> Iterator[Block]:
    words = say.edition.words
    if note.april:
        yield Paragraph(say("reader.notebook.april_text"), say("reader.notebook.april"))
    yield Paragraph(note.citizen.detained, say("reader.notebook.detained"))
    if note.statement:
        statement = say("terms.quoted", text=note.statement)
        yield Paragraph(statement, say("reader.notebook.statement"))
    if note.find:
        yield Paragraph(note.find.text, say("reader.notebook.find", material=note.find.name))
    if note.links:
        key = "reader.notebook.all_links" if note.links_exhausted else "reader.notebook.links"
        yield Paragraph(words.series(map(say.edition.name, note.links)), say(key))
    for remark in note.said:
        if remark.about:
            lead = say("reader.notebook.about", citizen=say.edition.name(remark.about))
            yield Paragraph(say("terms.quoted", text=remark.text), lead)
        else:
            yield Paragraph(remark.text, tone="quote")


def _versions(say: Wording, versions: Iterable[VersionView]) -> Iterator[Block]:
    for version in versions:
        yield Paragraph(version.text, say("reader.notebook.version", version=version.name))
        if version.answer:
            yield Paragraph(version.answer, tone="quote")
