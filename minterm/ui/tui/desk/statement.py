"""A statement or a handing over, laid over the middle of the table. The keys work beneath it."""

from collections.abc import Sequence

from textual.content import Content

from minterm.gameplay.desk.mystery import DetailView
from minterm.gameplay.desk.views import CaseView
from minterm.ui.shared.desk.scene import Beat, Scene
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.dossier import Dossier
from minterm.ui.tui.desk.dossier_text import DossierText, spoken
from minterm.ui.tui.desk.fitting import lines
from minterm.ui.tui.widgets.picture import face_of


class Statement(Dossier):
    """The dossier has too little room for one in a small window."""


def statement_text(say: Wording, case: CaseView, details: Sequence[DetailView]) -> DossierText:
    citizen = case.citizen
    name = Content.styled(say("table.citizen.heading", name=citizen.name, age=citizen.age), "bold")
    head = Content.assemble(name, (say("terms.comma") + citizen.job, "$faded"))
    numbers = Content.styled(say("table.citizen.numbers", **citizen._asdict()), "$stamp")
    return DossierText(
        "lit-paper",
        head=lines(head, numbers),
        captioned_head=lines(head, numbers),
        short_head=head,
        bodies=[spoken(say, case.statement, details)],
        picture=face_of(say.edition, citizen.id),
        stamp=say("table.stamp.statement", surname=citizen.surname),
        is_named_by_stamp=True,
    )


def scene_text(say: Wording, scene: Scene) -> DossierText:
    """The face, and beside it the last words and then the stamp."""
    text, body = statement_text(say, scene.case, ()), []
    if scene.beat >= Beat.WORDS:
        body.append(spoken(say, scene.words, ()))
    if scene.beat >= Beat.STAMP:
        stamp = f"  {say('table.stamp.handed_over').upper()}  ".replace(" ", "\N{NO-BREAK SPACE}")
        body += Content(), Content.styled(stamp, "bold reverse $stamp")
    name = text.short_head
    return DossierText("lit-paper", name, name, name, [lines(*body)], text.picture)
