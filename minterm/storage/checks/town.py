"""Visitors and memos: that each can come, fits its card, and names whom it is about."""

import re
from collections.abc import Iterator, Mapping

from minterm.rules.town.written import SUSPICION_ASKED, Correspondence, MemoKind, Response, Visitor
from minterm.storage.checks.fields import blanks, texts, within
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Advice, Fault, Finding

_NAME = re.compile(r"\{(?:name|surname)\}")
_NAME_ROOM, _ABOUT_ROOM, _TEXT_ROOM, _LABEL_ROOM, _MEMO_ROOM = 22, 30, 330, 34, 200
_REPLY_ROOM = 120


def check_town(folder: Folder) -> Iterator[Fault]:
    visitors = folder.read("visitors.toml", dict[str, Visitor])
    letters = folder.read("memos.toml", Correspondence)
    if visitors is None or letters is None:
        return
    chapters = {memo.after for memo in letters.memos.values() if memo.kind is MemoKind.STORY}
    told = next(count for count in range(len(chapters) + 1) if count not in chapters)
    for id, visitor in visitors.items():
        for place, cause in (*_response(folder, visitor, told), *_visitor(folder, visitor)):
            yield Fault(folder.path / "visitors.toml", f"{id}.{place}", cause)
    for id, memo in letters.memos.items():
        findings = *_response(folder, memo, told), *folder.fits("text", memo.text, _MEMO_ROOM)
        for place, cause in findings:
            yield Fault(folder.path / "memos.toml", f"memos.{id}.{place}", cause)
    for finding in _endings(folder, letters, visitors):
        yield Fault(folder.path / "memos.toml", *finding)


def _response(folder: Folder, response: Response, chapters: int) -> Iterator[Finding]:
    yield from blanks(response)
    yield from within("after", response.after, 0, chapters)
    if response.citizen and not folder.has_file(response.citizen):
        yield "citizen", f"is not a citizen{folder.whom_meant(response.citizen)}"
    if folder.districts and response.district not in (None, *folder.districts):
        yield "district", "is not a district"
    for place, text in texts(response):
        may_name = place.endswith(("text", "outcome", "ignored"))
        if place == "text" and not _NAME.search(text):
            yield place, Advice("should name the person, as {name} or {surname}")
        if {"{", "}"} & set(_NAME.sub("", text) if may_name else text):
            yield place, "has a {field} that it is not given"


def _visitor(folder: Folder, visitor: Visitor) -> Iterator[Finding]:
    yield from folder.fits("name", visitor.name, _NAME_ROOM)
    yield from folder.fits("about", visitor.about, _ABOUT_ROOM)
    yield from folder.fits("text", visitor.text, _TEXT_ROOM)
    if not folder.is_for_play and any(
        citizen.name == visitor.name for citizen in folder.cast.values()
    ):
        yield "name", Advice("is that of a citizen")
    if len(visitor.answers) not in (2, 3):
        yield "answers", "should hold two or three"
    for id, answer in visitor.answers.items():
        yield from folder.fits(f"answers.{id}.label", answer.label, _LABEL_ROOM)
        yield from folder.fits(f"answers.{id}.reply", answer.reply, _REPLY_ROOM)
        yield from within(f"answers.{id}.reputation", answer.reputation, -3, 3)
        yield from within(f"answers.{id}.suspicion", answer.suspicion, 0, SUSPICION_ASKED[-1])


def _endings(
    folder: Folder, letters: Correspondence, visitors: Mapping[str, Visitor]
) -> Iterator[Finding]:
    answers = {(id, answer) for id, visitor in visitors.items() for answer in visitor.answers}
    for id, end in letters.endings.items():
        yield from ((f"endings.{id}.{place}", cause) for place, cause in blanks(end))
        if end.answered and end.answered not in answers:
            yield f"endings.{id}.answered", "is not a visitor and one of their answers"
        if end.deal_with and not folder.has_file(end.deal_with):
            yield f"endings.{id}.deal_with", f"is not a citizen{folder.whom_meant(end.deal_with)}"
    ends = [*letters.endings.values()]
    if not ends or ends[-1].answered or ends[-1].deal_with or ends[-1].conduct:
        yield "endings", "should close with one that has no condition"
