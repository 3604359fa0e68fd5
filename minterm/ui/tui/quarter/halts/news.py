"""What has happened at a halt, set so that what matters stands out."""

from collections.abc import Sequence

from textual.content import Content

from minterm.gameplay.desk.news import Released
from minterm.gameplay.quarter.news import (
    FloorMoved,
    IndictmentMet,
    IndictmentMissed,
    KeepsakeFired,
    OpponentAnswered,
    QuarterNews,
)
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.quarter.keepsakes import FAMILY_STOCKS, keepsake_label


def news_lines(news: Sequence[QuarterNews], say: Wording) -> list[Content]:
    """Those who were still at the table when a case closed go home in one line."""
    lines = [_line(each, say) for each in news if not isinstance(each, Released)]
    if count := len(news) - len(lines):
        lines.insert(0, Content.styled(say("route.halt.sent_home", count=count), "$faded"))
    return lines


def verdict_of(news: Sequence[QuarterNews], say: Wording) -> Content:
    """The stamp on a case's sheet. It is empty if no indictment was judged here."""
    for each in news:
        if isinstance(each, IndictmentMet | IndictmentMissed):
            ground = "$green-ink" if isinstance(each, IndictmentMet) else "$stamp"
            return Content.styled(f" {say(f'route.halt.{each.type}')} ", f"bold $bone on {ground}")
    return Content()


def fired_in(news: Sequence[QuarterNews]) -> set[str]:
    return {each.keepsake for each in news if isinstance(each, KeepsakeFired)}


def _line(news: QuarterNews, say: Wording) -> Content:
    match news:
        case KeepsakeFired():
            card = say.edition.scenario.quarter().keepsakes[news.keepsake]
            line = Content(keepsake_label(card.family, news.text))
            name = keepsake_label(card.family, card.name)
            return line.stylize(f"bold $bone on ${FAMILY_STOCKS[card.family]}", 0, len(name))
        case IndictmentMet():
            return Content.styled(news.text, "bold $green-ink")
        case IndictmentMissed():
            return Content.styled(f"{news.text} {say('route.halt.points_lost')}", "bold $stamp")
        case FloorMoved() | OpponentAnswered():
            return Content.styled(news.text, "bold $stamp")
    return Content.styled(news.text, "bold")
