"""The two ways to keep somebody from an arrest in April: warn them, or burn a page."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.cards import paper_id
from minterm.rules.commands import Command, Play, Refusal
from minterm.rules.desk.knowing import spread_the_news
from minterm.rules.desk.play import Desk
from minterm.rules.desk.release import send_home
from minterm.rules.desk.scrutiny import burning_threshold
from minterm.rules.desk.speech import Own, say
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.desk.table import Table
from minterm.rules.history import Burned, Warned
from minterm.rules.mystery.april import AT_HOME, pages_left
from minterm.rules.mystery.written import concerned_by
from minterm.rules.officer_and_city import Whereabouts


def _desk(play: Play) -> Desk | None:
    """None between the cases of a campaign."""
    return Desk(play.state, play.scenario) if isinstance(play.state.activity, Table) else None


class _Remedy(Command[Play]):
    @classmethod
    def gate(cls, play: Play) -> Refusal | None:
        table = play.state.activity
        if isinstance(table, Table) and table.attempt:
            return Refusal(f"stage_{table.stage}")
        if play.state.campaign and play.state.campaign.scene_over:
            return Refusal("wrong_place")
        return None


@dataclass
class Warn(_Remedy):
    """Somebody on the table is released as well. Either way they are gone before April."""

    verb = "warn"
    citizen: str

    @classmethod
    def candidates(cls, play: Play) -> Iterable[Self]:
        return map(cls, play.city.met)

    def check(self, play: Play) -> Refusal | None:
        if (person := play.city.met.get(self.citizen)) is None:
            return Refusal("no_address")
        if person.whereabouts not in AT_HOME:
            return Refusal(f"already_{person.whereabouts}", {"citizen": self.citizen})
        return None

    def apply(self, play: Play) -> None:
        desk, person = _desk(play), play.city.met[self.citizen]
        warned = play.add_event(Warned(self.citizen))
        if desk and person.whereabouts is Whereabouts.TABLE:
            send_home(desk, [slot.citizen for slot in desk.table.slots].index(self.citizen))
            say(desk, self.citizen, Own.RELEASE, warned)
        person.whereabouts = Whereabouts.WARNED
        raise_suspicion(play, play.terms.mystery.warning_suspicion, "warning", warned)
        if desk:
            spread_the_news(desk, self.citizen, warned)


@dataclass
class Burn(_Remedy):
    """The version counts as formed for ever, so that its details cannot earn another warrant."""

    verb = "burn"
    version: str

    @classmethod
    def candidates(cls, play: Play) -> Iterable[Self]:
        return (cls(each.version) for each in play.state.notebook.versions)

    def check(self, play: Play) -> Refusal | None:
        if all(each.version != self.version for each in pages_left(play)):
            return Refusal("no_page")
        sent_up = (piece.material for case in play.officer.cases for piece in case.pieces)
        if paper_id(self.version) in sent_up:
            return Refusal("page_sent_up", {"citizen": concerned_by(self.version)})
        return None

    def apply(self, play: Play) -> None:
        desk, numbers = _desk(play), play.terms.mystery
        was_filed = desk is not None and _take_from_its_file(desk.table, paper_id(self.version))
        burned = play.add_event(Burned(self.version, was_filed))
        if sum(play.chance.dice("burnings")) >= burning_threshold(play):
            raise_suspicion(play, numbers.burning_suspicion, "burning", burned)


def _take_from_its_file(table: Table, paper: str) -> bool:
    for slot in table.slots:
        if any(piece.material == paper for piece in slot.file):
            slot.file = [piece for piece in slot.file if piece.material != paper]
            table.discard.append(paper)
            return True
    return False
