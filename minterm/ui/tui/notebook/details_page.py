"""Every detail that has been heard, by person or by subject, and narrowed by a typed word."""

from itertools import chain
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input

from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.notebook.casebook import Casebook, owner_of
from minterm.ui.tui.notebook.pinning_page import PinningPage
from minterm.ui.tui.notebook.sorting import Group, by_person, by_subject, narrowed
from minterm.ui.tui.widgets.field import Field

LONGEST_QUERY = 40
_SORTS = {"person": by_person, "subject": by_subject}


class DetailsPage(PinningPage):
    # The letters for stitching and searching have nothing else to do here.
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.STITCH, "sort"),
        binding(Key.SEARCH, "find"),
    ]

    def __init__(self, book: Casebook) -> None:
        self._by, self._query = "person", ""
        self._sorted: dict[str, list[Group]] = {self._by: by_person(book)}
        is_unsolved = book.terms and book.terms.versions_left
        how = book.say("case.docket.in_the_notebook" if is_unsolved else "notebook.pin.how")
        super().__init__(book, self._sorted[self._by], how)
        self._field = Field(LONGEST_QUERY)
        self._field.display = False
        self.heading.show(self.say("notebook.details.by_person").upper())

    @property
    def way_back(self) -> str:
        return self.say("notebook.key.clear") if self._field.display else super().way_back

    @property
    def is_at_its_subject(self) -> bool:
        held, lead = self.book.held, self.lead
        is_whole_subject = self._by == "subject" and not self._query
        return bool(is_whole_subject and held and lead and held.subject == lead.subject)

    def compose_index(self) -> ComposeResult:
        yield self.heading
        yield self._field
        yield self.index

    def why_blank(self) -> str:
        return self.say("notebook.details.none_found") if self._query else super().why_blank()

    def arrive(self, at: str | None) -> None:
        """At a person, it is theirs that must be in sight, however the page was left."""
        if at in self.book.lines:
            self._by = "person"
        if at and (at in self.book.lines or self._field.display):
            self._clear()
        super().arrive(at)

    def step_back(self) -> None:
        if self._field.display:
            self._clear()
        else:
            super().step_back()

    def hints(self) -> list[Hint]:
        say = self.say
        if self._field.has_focus:
            choose = Hint(Key.DOWN, say(f"notebook.key.{self._by}"), "↑↓")
            return [Hint(Key.ENTER, say("notebook.key.keep")), choose]
        sort = Hint(Key.STITCH, say(f"notebook.key.by_{self._other}"))
        own = [sort, Hint(Key.SEARCH, say("notebook.key.find"))] if self.book.details else []
        if self.book.held and not self.is_at_its_subject:
            own = self.partner_hints()
        register = [Hint(Key.REGISTER, say("notebook.key.register"))] if self.book.exhibits else []
        return [*self.pin_hints(self._by), *own, *register, self.page_hint, *self.reading_hints()]

    def action_sort(self) -> None:
        if self.book.held and not self.is_at_its_subject:
            self.list_same_subject()
        else:
            self._by = self._other
            self._sort(self.cursor)

    def list_same_subject(self) -> None:
        """As the pinned detail's, with the cursor on the first that somebody else gave."""
        if held := self.book.held:
            self._by = "subject"
            self._clear()
            self.go_to(held.id)
            others = (d for d in chain(*self.passages()) if owner_of(d) != owner_of(held))
            self.go_to(next(others, held).id)

    def action_find(self) -> None:
        if self._by != "person":
            self._by = "person"
            self._sort(self.cursor)
        self._field.display = True
        self._field.focus()

    def on_input_changed(self, message: Input.Changed) -> None:
        if message.value != self._query:
            self._query = message.value
            self._sort("" if message.value else self.cursor)

    def on_input_submitted(self) -> None:
        self._field.display = bool(self._query)
        self.focus()

    def on_descendant_focus(self) -> None:
        self.changed()

    def on_focus(self) -> None:
        self.changed()

    @property
    def _other(self) -> str:
        return next(sort for sort in _SORTS if sort != self._by)

    def _clear(self) -> None:
        self.focus()
        self._query = self._field.value = ""
        self._field.display = False
        self._sort(self.cursor)

    def _sort(self, cursor: str) -> None:
        if self._by not in self._sorted:
            self._sorted[self._by] = _SORTS[self._by](self.book)
        self.heading.show(self.say(f"notebook.details.by_{self._by}").upper())
        self.regroup(narrowed(self.book, self._sorted[self._by], self._query), cursor)
