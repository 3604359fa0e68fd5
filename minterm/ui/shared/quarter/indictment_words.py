"""An indictment in words, for before its case is entered."""

from minterm.gameplay.desk.views import IndictmentView
from minterm.ui.shared.wording import Wording


def indictment_mark(say: Wording, indictment: IndictmentView) -> str:
    """What it asks for in five letters or so, for its node on the map."""
    if indictment.pattern in ("alike", "different"):
        return say(f"route.mark.{indictment.pattern}", count=indictment.papers)
    initials = "+".join(say(f"route.mark.initial.{article}") for article in indictment.articles)
    if indictment.pattern == "linked":
        return say("route.mark.linked", articles=initials)
    if len(indictment.articles) == 1:
        return say(f"route.mark.article.{indictment.articles[0]}")
    return initials


def stakes(say: Wording, indictment: IndictmentView) -> tuple[str, str]:
    """What meeting it pays, and what missing it costs."""
    return (
        say(f"route.indictment.{'merit' if indictment.merit else 'met'}", count=indictment.pay),
        say("route.indictment.missed", count=indictment.suspicion),
    )
