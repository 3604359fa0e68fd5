"""How a line is set in the notebook: whose it is, their face, and the text with its marks."""

from collections.abc import Iterator, Mapping
from itertools import product

from textual.content import Content
from textual.geometry import Size

from minterm.gameplay.desk.mystery import DetailView
from minterm.gameplay.portraits import Picture
from minterm.ui.tui.notebook.casebook import Casebook, Passage, owner_of
from minterm.ui.tui.notebook.excerpts import sentences, words_round
from minterm.ui.tui.notebook.exhibit_pictures import PICTURE_OF_KIND
from minterm.ui.tui.palette import FADED, STAMP
from minterm.ui.tui.typesetting.inset import LARGE, SHORT, WHOLE, Inset
from minterm.ui.tui.widgets.marked_line import marked_line
from minterm.ui.tui.widgets.picture import face_of

# In characters.
_SEVERAL_SENTENCES, _A_FEW_WORDS = 170, 30


def heading(book: Casebook, detail: DetailView) -> Content:
    """Who said it and when, or which exhibit it is."""
    if detail.citizen:
        name = Content.styled(book.name_of(detail.citizen), "bold")
        return Content.assemble(name, "  ", _occasion(book, detail))
    return Content.styled(book.name_of(detail.exhibit or "").upper(), f"bold {STAMP}")


def on_the_page(
    book: Casebook,
    passage: Passage,
    is_whole: bool,
    caps: Mapping[str, str],
    cursor: str | None = None,
) -> Inset:
    """A statement or an exhibit that is shown whole has its full picture, and a second heading.
    What the same person said later needs neither their face nor their name again."""
    first, say = passage[0], book.say
    rows = [heading(book, first)]
    is_leading = is_whole and first.source in ("statement", "exhibit")
    line = marked_line(first.line, passage, caps=caps, cursor=cursor, used=book.used)
    if is_whole and not is_leading:
        return Inset(Content.assemble(_occasion(book, first), "  ", line))
    if is_leading and first.citizen:
        rows.append(Content.styled(say.edition.caption(first.citizen), FADED))
    elif is_leading:
        kind = book.exhibits[first.exhibit or ""].kind
        rows.append(Content.styled(say(f"terms.exhibit.{kind}"), FADED))
    rows.append(line)
    return _with_picture(book, first, Content("\n").join(rows), WHOLE if is_leading else SHORT)


def on_a_slip(
    book: Casebook, detail: DetailView, cap: str = "", is_on_right: bool = False
) -> Iterator[Inset]:
    """The forms of one detail's slip, from its whole line down to the bare phrase."""
    cut, alone, head = book.say("notebook.cut"), (detail,), heading(book, detail)
    several, sentence = sentences(alone, _SEVERAL_SENTENCES), sentences(alone, 0)
    phrase, name = words_round(alone, 0, ""), Content.styled(book.name_of(owner_of(detail)), "bold")
    forms = [
        *product((alone, several, sentence), (LARGE, WHOLE, SHORT)),
        *((words_round(alone, _A_FEW_WORDS, cut), SHORT), (phrase, SHORT), (phrase, Size())),
    ]
    # The whole face and a sentence are better than half a face and a whole statement.
    for passage, frame in sorted(forms, key=lambda form: -form[1].height):
        line = marked_line(passage[0].line, passage, caps={detail.id: cap})
        rows = [name if passage is phrase else head, line]
        inset = _with_picture(book, detail, Content("\n").join(rows), frame)
        yield inset._replace(is_on_right=is_on_right)


def _occasion(book: Casebook, detail: DetailView) -> Content:
    say = book.say
    about = say.edition.name(detail.about or "") if detail.source == "contact" else ""
    return Content.styled(say(f"notebook.source.{detail.source}", citizen=about), f"italic {FADED}")


def _with_picture(book: Casebook, detail: DetailView, text: Content, frame: Size) -> Inset:
    if not frame:
        return Inset(text)
    picture: Picture
    if detail.citizen:
        picture = face_of(book.say.edition, detail.citizen)
    else:
        picture = PICTURE_OF_KIND[book.exhibits[detail.exhibit or ""].kind]
    rows = len(picture) * (frame.width // len(picture[0])) // 2
    return Inset(text, picture, frame.with_height(min(frame.height, rows)))
