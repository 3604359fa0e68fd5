"""Pages read aloud: an entry at a time, with each row of a table as a sentence."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from minterm.gameplay.document import Block, Consequence, Entry, Figures, Page, Paragraph, stretches
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.options import Option
from minterm.ui.shared.wording import Wording

# The last lines of the tables that add up a score.
_SCORES = ("audit.career.total", "quarter.audit.total")
_STOPS = tuple(".:!?")
_CLOSING_QUOTES = "'’”“»"


def sentence(text: str) -> str:
    """With a full stop, at which a voice will pause."""
    return text if not text or text.rstrip(_CLOSING_QUOTES).endswith(_STOPS) else f"{text}."


def sentences(*texts: str) -> str:
    return " ".join(sentence(text) for text in texts if text)


def aloud(say: Wording, paragraph: Paragraph) -> str:
    """A scene break is said in a word, and emphasis is marked."""
    if paragraph.tone == "break":
        return say("plain.reading.scene_break")
    return "".join(
        say("plain.reading.stressed", text=text) if is_stressed else text
        for text, is_stressed in stretches(paragraph.text, paragraph.emphasis)
    )


def read_entry(talk: Dialogue, entry: Entry) -> None:
    """A staged entry keeps its stamp until its first pause."""
    talk.tell(sentences(entry.title, entry.subtitle, "" if entry.pauses else entry.stamp))
    links = entry.network.in_words(talk.say.edition.words) if entry.network else ()
    for place, block in enumerate((*entry.blocks, *links)):
        if place in entry.pauses[:1]:
            talk.tell(sentence(entry.stamp))
        talk.tell(*_lines(talk.say, block))


def look_up(talk: Dialogue, title: str, entries: Sequence[Entry]) -> bool:
    """Reads the only entry, or the one that is chosen. False if none is."""
    titles, close = [entry.title for entry in entries], talk.say("plain.close")
    chosen = 0 if len(entries) == 1 else talk.ask(sentence(title), titles, close)
    if chosen is not None:
        read_entry(talk, entries[chosen])
    return chosen is not None


def browse(talk: Dialogue, title: str, entries: Sequence[Entry]) -> None:
    """Entries to look up, until the player has had enough."""
    another, close = talk.say("plain.reading.another"), talk.say("plain.close")
    while look_up(talk, title, entries) and len(entries) > 1:
        if talk.ask("", [another], close) is None:
            return


def browse_pages(talk: Dialogue, title: str, pages: Sequence[Page]) -> None:
    pages = [page for page in pages if page.entries]
    chosen = talk.ask(sentence(title), [page.title for page in pages], talk.say("plain.close"))
    if chosen is not None:
        browse(talk, pages[chosen].title, pages[chosen].entries)


def read_through(
    talk: Dialogue, pages: Sequence[Page], close: str, ends_by_itself: bool = False
) -> None:
    """From the first entry on, passing over those that are there only to be looked up.
    If it `ends_by_itself`, nothing is asked after the last."""
    page_told, is_unbroken = None, False
    talk.lists.step_away()
    entries = [(page, entry) for page in pages for entry in page.entries]
    at: int | None = 0
    while at is not None:
        page, entry = entries[at]
        if page is not page_told and page.title != entry.title:
            talk.tell(sentence(page.title))
        page_told = page
        read_entry(talk, entry)
        onward = (n for n in range(at + 1, len(entries)) if not entries[n][1].optional)
        if (following := next(onward, None)) is None and ends_by_itself:
            return
        if is_unbroken and following is not None:
            at = following
        else:
            at, is_unbroken = _ask_what_next(talk, pages, following, close)


def _ask_what_next(
    talk: Dialogue, pages: Sequence[Page], onward: int | None, close: str
) -> tuple[int | None, bool]:
    """Which entry to read next, if any, and whether to go on from it without stopping."""
    say, entries = talk.say, [entry for page in pages for entry in page.entries]
    chosen: list[tuple[int | None, bool]] = []

    def turn_to() -> None:
        if (at := _from_the_contents(talk, pages)) is not None:
            chosen.append((at, False))

    options = [Option(say("plain.reading.contents"), turn_to, 2)]
    if onward is None:
        question = say("plain.reading.end")
        talk.lists.step_away()
    else:
        question = sentence(say("plain.reading.next", title=entries[onward].title))
        options += (
            Option(
                say("plain.reading.on"), partial(chosen.append, (onward, False)), 1, verb="onward"
            ),
            Option(say("plain.reading.all"), partial(chosen.append, (onward, True)), 3),
        )
    while not chosen and talk.offer(question, options, close, "reading"):
        pass
    return chosen[0] if chosen else (None, False)


def _from_the_contents(talk: Dialogue, pages: Sequence[Page]) -> int | None:
    """The place of an entry, counting through all the pages."""
    say, back = talk.say, talk.say("menu.back")
    page = talk.ask(say("plain.reading.page"), [each.title for each in pages], back)
    if page is None:
        return None
    titles = [entry.title for entry in pages[page].entries]
    entry = talk.ask(sentence(pages[page].title), titles, back) if len(titles) > 1 else 0
    return None if entry is None else entry + sum(len(each.entries) for each in pages[:page])


def _lines(say: Wording, block: Block) -> Iterator[str]:
    if isinstance(block, Figures) and block.foot and block.foot[0] in map(say, _SCORES):
        # A line that adds nothing to the score is only a puzzle to the ear.
        counted = (row for row in block.rows if row[-1] != "0")
        yield from (say("plain.reading.points", column=row[0], cell=row[-1]) for row in counted)
        yield _row(say, (), block.foot)
    elif isinstance(block, Figures):
        head = block.head
        if head and not any(head[1:]):  # a caption, and not the names of columns
            yield sentence(head[0])
        yield from (_row(say, head, row) for row in (*block.rows, block.foot) if row)
    elif isinstance(block, Consequence):
        cause = say("plain.reading.cause", cause=say(f"terms.cause.{block.cause}"))
        yield sentences(block.text, cause, block.decision)
    elif block.tone == "quote":
        yield say("plain.reading.quote", text=block.text)
    else:
        yield f"{block.lead} {aloud(say, block)}"


def _row(say: Wording, head: tuple[str, ...], row: tuple[str, ...]) -> str:
    if len(row) == 2 and not any(head[1:]):
        return sentence(say("plain.reading.cell", column=row[0], cell=row[1]))
    cells = []
    for column, cell in zip_longest(head[1:], row[1:], fillvalue=""):
        if cell == say("mincity.ledger.no_vote"):
            cell = say("plain.mincity.no_vote")
        if cell := say.edition.words.series(cell.splitlines()):
            cells.append(say("plain.reading.cell", column=column, cell=cell) if column else cell)
    return sentences(row[0], *cells)
