"""Under what article somebody went in a campaign, and what their papers did for the indictment."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Paragraph
from minterm.rules.cards import Article
from minterm.rules.history import HandedOver
from minterm.rules.officer_and_city import Case
from minterm.rules.quarter import events as route
from minterm.rules.quarter.indictments import counts_among
from minterm.rules.quarter.script import Indictment, Pattern


class Sent(NamedTuple):
    """A secured paper that went upstairs. One that was reworded has no `article`, but keeps
    the one that it was `written` under. A confession has neither."""

    citizen: str
    article: Article | None
    is_false: bool
    written: Article | None = None


class Judged(NamedTuple):
    """A case whose indictment was settled, with everybody who was handed over in it."""

    act: int
    indictment: Indictment
    is_met: bool
    people: list[str]
    fitting: list[Sent]

    @property
    def fitted(self) -> list[str]:
        """Those whose papers answered the indictment."""
        return list(dict.fromkeys(paper.citizen for paper in self.fitting))

    @property
    def made_to_fit(self) -> list[str]:
        """Those among them whose honest papers, if they had any, would not have been enough."""
        return [citizen for citizen in self.fitted if not self._needed_no_help(citizen)]

    def _needed_no_help(self, citizen: str) -> bool:
        honest = [p for p in self.fitting if p.citizen == citizen and p.article and not p.is_false]
        others = [paper for paper in self.fitting if paper.citizen != citizen]
        rest = honest + others
        return len(rest) == len(self.fitting) or bool(honest and _would_meet(self.indictment, rest))


def indictments_judged(writer: AuditWriter) -> Iterator[Judged]:
    """A case that was cut short by an arrest is not among them."""
    cases, act, people = {case.citizen: case for case in writer.play.officer.cases}, 1, list[str]()
    for event in writer.play.state.history:
        if isinstance(event, route.ActBegan):
            act = event.act
        elif isinstance(event, route.Entered):
            people = []
        elif isinstance(event, HandedOver):
            people.append(event.citizen)
        elif isinstance(event, route.IndictmentMet | route.IndictmentMissed):
            written = writer.play.scenario.quarter().indictments[event.indictment]
            papers = [paper for id in people for paper in _papers(writer, cases[id])]
            is_met = isinstance(event, route.IndictmentMet)
            fitting = _fitting(written, _as_written(written, papers)) if is_met else []
            yield Judged(act, written, is_met, people, fitting)


def _papers(writer: AuditWriter, case: Case) -> Iterator[Sent]:
    events = (event for _, event in writer.events_about[case.citizen])
    reworded = {event.material for event in events if isinstance(event, route.Reworded)}
    for piece in case.pieces:
        if piece.secured:
            article = writer.play.scenario.material(piece.material).article
            counted = None if piece.material in reworded else article
            yield Sent(case.citizen, counted, piece.falsified, article)
    if None in reworded:  # the confession
        yield Sent(case.citizen, None, True)


def _as_written(indictment: Indictment, papers: list[Sent]) -> list[Sent]:
    """Each reworded paper goes back to its own article, if the indictment is met even so."""
    for place, paper in enumerate(papers):
        restored = [*papers[:place], paper._replace(article=paper.written), *papers[place + 1 :]]
        if paper.article is None and _would_meet(indictment, restored):
            papers = restored
    return papers


def _would_meet(indictment: Indictment, papers: list[Sent]) -> bool:
    """A case's links are not kept, so any two people pass for a linked pair."""
    if indictment.pattern is not Pattern.LINKED:
        return counts_among(indictment, [paper.article for paper in papers]) == indictment.count
    return any(
        len({paper.citizen for paper in papers if paper.article in (article, None)}) > 1
        for article in indictment.articles or Article
    )


def _fitting(indictment: Indictment, papers: list[Sent]) -> list[Sent]:
    """A reworded paper fits anything."""
    held = Counter(paper.article for paper in papers if paper.article)
    if indictment.articles:
        wanted = set(indictment.articles)
    elif indictment.pattern is Pattern.DIFFERENT:
        wanted = set(held)
    else:
        enough = indictment.count - sum(paper.article is None for paper in papers)
        wanted = {article for article, count in held.items() if count >= enough}
    return [paper for paper in papers if paper.article is None or paper.article in wanted]


def _articles(writer: AuditWriter, case: Case) -> str:
    """The sentence that names them. A file that rests on a confession alone has none."""
    words, papers = writer.edition.words, list(_papers(writer, case))
    named = dict.fromkeys(words(f"terms.article.{p.article}") for p in papers if p.article)
    kind = "articles" if named else "any_article" if papers else "no_article"
    return writer.say(f"charge.{kind}", articles=words.series(named))


def charge(writer: AuditWriter, case: Case) -> Iterator[Paragraph]:
    """Nothing at the Desk, which has no indictments."""
    if writer.play.state.campaign is None:
        return
    told = [_articles(writer, case)]
    for judged in indictments_judged(writer):
        if case.citizen in judged.people:
            told.append(writer.say(f"charge.{_part(judged, case)}", name=judged.indictment.name))
    if not case.kpi:
        told.append(writer.say("charge.past_quota"))
    yield Paragraph(" ".join(told), writer.say("charge.lead"))


def _part(judged: Judged, case: Case) -> str:
    if not judged.is_met:
        return "missed"
    if case.citizen in judged.made_to_fit:
        return "made_to_fit"
    return "fitted" if case.citizen in judged.fitted else "not_needed"
