"""The centre of the table: the card under the cursor with its file, or a case and its dice."""

from textual.app import ComposeResult
from textual.containers import Horizontal

from minterm.gameplay.desk.views import CaseView, CitizenCard
from minterm.ui.shared.desk.articles import articles_in
from minterm.ui.shared.desk.describe import card_at
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.tui.desk.case_file import CaseFile
from minterm.ui.tui.desk.dice_tray import DiceTray
from minterm.ui.tui.desk.dossier import Dossier
from minterm.ui.tui.desk.dossier_text import FileIs, text_at_cursor
from minterm.ui.tui.widgets.cached_lines import CachedLines


class Centre(Horizontal, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self.dossier, self.file, self.tray = Dossier(), CaseFile(), DiceTray()

    def compose(self) -> ComposeResult:
        yield from (self.dossier, self.file, self.tray)

    def show(self, model: DeskModel) -> None:
        """The dossier lists the papers itself where the stylesheet has put the file away."""
        file_is = FileIs.OPTIONAL if self.tray.display else FileIs.LISTED
        self.dossier.show(text_at_cursor(model, FileIs.BESIDE if self.file.display else file_is))
        if self.file.display:
            self._show_file(model)

    def _show_file(self, model: DeskModel) -> None:
        match None if model.departure else card_at(model, model.cursor):
            case CaseView(citizen=citizen, file=file):
                self.file.show(model.say, file, citizen.alibi, articles_in(model.view.terms))
            case CitizenCard(alibi=alibi):
                self.file.show(model.say, (), alibi)
            case _:
                self.file.show(model.say, (), 0)
