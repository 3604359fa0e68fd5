"""What a case of the Quarter asks for, and how far the officer has got with it, in words."""

from collections.abc import Iterator, Sequence

from minterm.gameplay.desk.views import IndictmentView, KeepsakeView, OpponentView, TermsView
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.desk.case_terms import merit, tally
from minterm.ui.shared.wording import Wording


def indictment_in_brief(say: Wording, indictment: IndictmentView) -> str:
    key = "brief_merit" if indictment.merit else "brief"
    return sentences(
        say(f"plain.indictment.{key}", **indictment._asdict()),
        say("plain.indictment.insisted", count=indictment.suspicion),
    )


def indictment_in_full(say: Wording, indictment: IndictmentView) -> str:
    return sentences(
        say("plain.indictment.full", **indictment._asdict()),
        merit(say, indictment),
        say("plain.indictment.insisted", count=indictment.suspicion),
    )


def opponent(say: Wording, who: OpponentView) -> str:
    return say("plain.case.opponent", **who._asdict())


def article(say: Wording, terms: TermsView | None, name: str) -> str:
    """Of a paper that is in no file yet. The Desk has no use for articles."""
    if terms is None or terms.indictment is None:
        return ""
    key = "wanted" if name in terms.indictment.wanted else "unwanted"
    return say(f"plain.article.{key}", article=say(f"terms.article.{name}"))


def progress(say: Wording, terms: TermsView) -> tuple[str, str, str]:
    """The indictment, the docket and the price of staying on: each is told when it changes."""
    return _indictment_so_far(say, terms.indictment), _docket(say, terms), _staying(say, terms)


def keepsake(say: Wording, held: KeepsakeView) -> str:
    """What it does, to follow its name."""
    return sentences(say(f"case.keepsakes.family.{held.family}"), held.rule, tally(say, held))


def keepsakes(say: Wording, held: Sequence[KeepsakeView], room: int) -> Iterator[str]:
    yield say("plain.keepsakes.held", count=len(held), room=room)
    yield from (sentences(each.name, keepsake(say, each)) for each in held)


def floor(say: Wording, height: int) -> str:
    return say("plain.case.floor", count=height)


def _indictment_so_far(say: Wording, indictment: IndictmentView | None) -> str:
    if indictment is None:
        return ""
    if indictment.met:
        return say("plain.indictment.met")
    if indictment.secured == indictment.papers:
        return say("plain.indictment.ready")
    wanted = say.edition.words.series((say(f"terms.article.{a}") for a in indictment.wanted), "or")
    key = "wanted_linked" if indictment.pattern == "linked" else "wanted"
    return sentences(
        say("plain.indictment.so_far", count=indictment.made, **indictment._asdict()),
        say(f"plain.indictment.{key}", articles=wanted)
        if wanted
        else say("plain.indictment.loose"),
    )


def _docket(say: Wording, terms: TermsView) -> str:
    return say("plain.docket.versions", count=terms.versions_left) if terms.versions else ""


def _staying(say: Wording, terms: TermsView) -> str:
    if (staying := terms.staying) is None:
        return ""
    arrest = say("case.staying.arrest") if staying.arrests else ""
    return sentences(say("plain.case.staying", **staying._asdict()), arrest)
