"""The paper beside the table: who is speaking and what they say, or the player's choices."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical, VerticalGroup
from textual.content import Content
from textual.message import Message

from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.shared.choices import Choice
from minterm.ui.tui.mincity.writing import Passage, Writing
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.changing_choices import ChangingChoices
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.picture import Picture
from minterm.ui.tui.widgets.sheet import Sheet


class Speaker(NamedTuple):
    portrait: Pixels
    name: str
    job: str = ""


class Options(ChangingChoices, can_focus=False):
    """The screen moves its cursor, so that the paging keys are left for the sheet."""


class TalkSheet(Sheet):
    """The key bar has no room for the key that scrolls it, so its edge names that."""

    MORE = "lamp_room.more"


class Minutes(Vertical):
    class Clicked(Message):
        pass

    def __init__(self, your_name: str) -> None:
        super().__init__()
        self._your_name = your_name
        self._portrait, self._who = Picture(), Caption(id="who")
        self._speaker = HorizontalGroup(self._portrait, self._who, id="speaker")
        self._now, self._earlier = Caption(id="now"), Caption(id="earlier")
        self.sheet = TalkSheet(self._speaker, self._now, self._earlier)
        self._question, self.options = Caption(id="prompt"), Options()
        self._turn = VerticalGroup(self._question, self.options, id="turn")

    def compose(self) -> ComposeResult:
        yield self.sheet
        yield self._turn

    def show_text(
        self,
        now: Sequence[Passage],
        earlier: Sequence[Passage] = (),
        speaker: Speaker | None = None,
    ) -> None:
        self._speaker.display = speaker is not None
        if speaker:
            self._portrait.pixels = speaker.portrait
            self._who.show(Content.assemble((speaker.name.upper(), "bold"), "\n", speaker.job))
        self._now.show(Writing(now, self._your_name))
        self._earlier.show(Writing(earlier, is_faded=True))
        self._earlier.display = bool(earlier)
        self.sheet.action_move("home")

    def ask(self, prompt: Content, options: Sequence[Choice], cursor: int | None) -> None:
        """With no `options`, nothing is asked."""
        self.set_class(bool(options), "-asking")
        self._question.show(prompt)
        self.options.show(map(self._row, options), cursor)

    def _row(self, option: Choice) -> Row:
        """A note leads, since at the margin it would read as part of a label that wraps."""
        label, say = option.label, self.options.app.say
        if option.note:
            label = say("lamp_room.option.tagged", tag=option.note, label=label)
        # Many terminals have no italics. A row that asks for somebody else bars nothing.
        if option.why_not not in ("", say("lamp_room.option.look_elsewhere")):
            label = say("lamp_room.option.barred", label=label)
        return Row(label, dimmed=bool(option.why_not), digit=option.digit)

    def read_on(self) -> bool:
        """Scroll, if part of what is being said is still out of sight."""
        in_sight = self.sheet.scroll_y + self.sheet.size.height
        return self._now.virtual_region.bottom > in_sight and self.sheet.read_on()

    def on_click(self, event: events.Click) -> None:
        if self.sheet.region.contains_point(event.screen_offset):
            self.post_message(self.Clicked())
