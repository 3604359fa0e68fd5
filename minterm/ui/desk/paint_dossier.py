"""A citizen's card at full size, in the middle of the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Region

from minterm.gameplay.desk.views import CitizenCard
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.colours import STAMP, Pen
from minterm.ui.drawing.lines import BLANK, BODY, FINE, HEAD, VOICE, Line, paint_lines, set_lines
from minterm.ui.shared.desk.seat import Seat

_BESIDE_THE_PHOTOGRAPH = props.PHOTO_WIDTH + 2


class Dossier(NamedTuple):
    """`file` has a line for each paper. `knows` and `stamp` may be empty."""

    citizen: CitizenCard
    file: Sequence[str] = ()
    knows: str = ""
    stamp: str = ""


class _Setting(NamedTuple):
    has_photograph: bool
    head: list[Line]
    passage: list[Line]
    file: list[Line]

    @property
    def rows(self) -> int:
        return len(self.head) + len(self.passage) + len(self.file)


def paint_dossier(canvas: Canvas, area: Region, seat: Seat, dossier: Dossier) -> None:
    face = props.card(canvas, area, colours.LIT_PAPER, top=area.height > 9)
    text = face.shrink((0, 1, 0, 1))
    if dossier.knows:
        knows = set_lines([(dossier.knows, FINE)], text.width)[:2]
        text, foot = text.split_horizontal(-len(knows))
        canvas.paragraph(foot, dossier.knows, FINE)
    settings = list(_settings(seat, dossier, text.width))
    setting = next((each for each in settings if each.rows <= text.height), settings[-1])
    if setting.has_photograph:
        canvas.paste(text.x, text.y, props.photograph(seat.edition, dossier.citizen.id))
        if len(district := _district(seat, dossier.citizen)) <= props.PHOTO_WIDTH:
            caption = Region(text.x, text.y + props.PHOTO_HEIGHT, props.PHOTO_WIDTH, 1)
            canvas.line(caption, 0, district, FINE, "centre")
        text = text.shrink((0, 0, 0, _BESIDE_THE_PHOTOGRAPH - 1))
    gaps = [BLANK] * (text.height - setting.rows)
    paint_lines(canvas, text, setting.head + gaps[:1] + setting.passage + gaps[1:] + setting.file)
    if dossier.stamp and setting.has_photograph and len(dossier.stamp) < _BESIDE_THE_PHOTOGRAPH:
        corner = face.crop_size((_BESIDE_THE_PHOTOGRAPH, props.PHOTO_HEIGHT))
        props.stamp(canvas, corner, -1, dossier.stamp)
    elif dossier.stamp:
        props.stamp(canvas, area, -1, dossier.stamp)


def _settings(seat: Seat, dossier: Dossier, width: int) -> Iterator[_Setting]:
    """The best first. Speech matters more than the file, and the file more than the caption."""
    photographed, bare = (_setting(seat, dossier, width, shown) for shown in (True, False))
    yield photographed
    # English has room for most of a card beside the photograph. A longer language has not.
    if seat.edition.words.entry("language.longer"):
        yield bare
    for setting in (photographed, bare):
        if seat.speech.get(dossier.citizen.id):
            yield setting._replace(file=[])
        else:
            yield setting._replace(passage=[]) if dossier.file else setting


def _setting(seat: Seat, dossier: Dossier, width: int, has_photograph: bool) -> _Setting:
    say, citizen = seat.say, dossier.citizen
    width -= (_BESIDE_THE_PHOTOGRAPH - 1) * has_photograph
    heading = say("table.citizen.heading", name=citizen.name, age=citizen.age)
    district = _district(seat, citizen)
    if not has_photograph or len(district) > props.PHOTO_WIDTH:
        heading = say("terms.comma").join((heading, district))
    standing = say(f"terms.standing.{citizen.standing}")
    job = say("table.citizen.job", job=citizen.job, standing=standing)
    numbers = say("table.citizen.numbers", **citizen._asdict())
    if len(numbers) > width:
        numbers = " ".join(numbers.split())
    speech = seat.speech.get(citizen.id)
    passage = (say("terms.quoted", text=speech), VOICE) if speech else (citizen.detained, BODY)
    return _Setting(
        has_photograph,
        set_lines([(heading, HEAD), (job, FINE), (numbers, Pen(STAMP))], width),
        set_lines([passage], width),
        set_lines([(line, FINE if speech else BODY) for line in dossier.file], width),
    )


def _district(seat: Seat, citizen: CitizenCard) -> str:
    return seat.say(f"terms.district.{citizen.district}")
