"""What a case of the Quarter is played under, in sentences. Each is empty where it has nothing."""

from minterm.gameplay.desk.views import (
    DeskView,
    IndictmentView,
    KeepsakeView,
    OpponentView,
    TermsView,
)
from minterm.ui.shared.wording import Wording

MARK = "◆"


def portrait_of(opponent: OpponentView) -> str:
    return f"opponent/{opponent.id}"


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def charge(say: Wording, indictment: IndictmentView) -> str:
    """What it asks for, and what comes of meeting or missing it."""
    return joined(say("case.indictment.asks", rule=indictment.rule), stakes(say, indictment))


def stakes(say: Wording, indictment: IndictmentView) -> str:
    told = say("case.indictment.stakes", pay=indictment.pay, count=indictment.suspicion)
    return joined(told, merit(say, indictment))


def merit(say: Wording, indictment: IndictmentView) -> str:
    return say("case.indictment.merit", pay=indictment.pay) if indictment.merit else ""


def progress(say: Wording, indictment: IndictmentView) -> str:
    if indictment.met:
        return say("case.indictment.met")
    waiting = indictment.secured - indictment.made
    return say("case.indictment.progress", **indictment._asdict(), count=waiting)


def on_closing(say: Wording, terms: TermsView) -> str:
    """What the indictment comes to if the case is closed now, with its quota met."""
    if (indictment := terms.indictment) is None:
        return ""
    if indictment.met:
        return joined(say("case.closing.met", pay=indictment.pay), merit(say, indictment))
    return joined(
        say("case.closing.missed", **indictment._asdict(), count=indictment.suspicion),
        say("case.closing.arrest") if terms.missing_arrests else "",
        say("case.closing.on_the_table") if indictment.secured == indictment.papers else "",
    )


def on_walking_away(say: Wording, terms: TermsView) -> str:
    """What it costs to close the case now, short of its quota."""
    key = "excused" if terms.excused else "walking_away"
    return joined(
        say(f"case.closing.{key}", suspicion=terms.walking_away),
        say("case.closing.dropped") if terms.indictment else "",
    )


def gain(say: Wording, offered: int, held: int) -> str:
    """So much of the reputation on offer as the officer has room for."""
    room = max(0, say.figure("officer_max_reputation") - held)
    return say("prompts.gain", count=min(offered, room))


def staying(say: Wording, view: DeskView, key: str = "case.staying.terms") -> str:
    """The price of one more person past the quota."""
    if view.terms is None or (price := view.terms.staying) is None:
        return ""
    reputation = gain(say, price.reputation, view.reputation)
    return say(key, reputation=reputation, suspicion=price.suspicion)


def tally(say: Wording, keepsake: KeepsakeView) -> str:
    return say("case.keepsakes.tally", **keepsake._asdict()) if keepsake.every > 1 else ""


def marked(terms: TermsView | None) -> frozenset[str]:
    """Those whom a keepsake has picked out in this case."""
    return frozenset(mark.citizen for mark in terms.marks) if terms else frozenset()


def with_mark(terms: TermsView | None, citizen: str, label: str) -> str:
    return f"{MARK} {label}" if citizen in marked(terms) else label


def marked_by(say: Wording, terms: TermsView | None, citizen: str) -> str:
    marks = (mark for mark in terms.marks if mark.citizen == citizen) if terms else ()
    return joined(*(say("case.keepsakes.marked", name=mark.name) for mark in marks))


def in_force(say: Wording, terms: TermsView) -> str:
    """The trial, the district, and what the officer has brought with them."""
    own = [each for each in terms.conditions if each.source in ("trial", "district")]
    lines = [say("case.terms.line", name=each.name, rule=each.rule) for each in own]
    if terms.memory:
        lines.append(say("case.terms.memory", count=terms.memory))
    lasting = [
        each.name for each in terms.conditions if each.source in ("reprimand", "favour", "price")
    ]
    if lasting:
        lines.append(say("case.terms.others", names=say.edition.words.series(lasting)))
    if ranks := [each for each in terms.conditions if each.source == "rank"][1:]:
        held = ranks[-1]
        lines.append(say("case.terms.rank", count=len(ranks), rank=held.id, **held._asdict()))
    return joined(*lines)


def in_full(say: Wording, terms: TermsView) -> tuple[str, ...]:
    """The paragraphs of the sheet that a case opens with."""
    indictment = terms.indictment
    paragraphs = (
        joined(say("case.indictment.named", **indictment._asdict()), charge(say, indictment))
        if indictment
        else "",
        joined(say("case.docket.how", count=terms.versions_left), say("case.terms.methods")),
        in_force(say, terms),
    )
    return tuple(filter(None, paragraphs))
