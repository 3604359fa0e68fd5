"""What has happened at a halt, set so that what matters stands out."""

from collections.abc import Sequence
from itertools import chain

from textual.content import Content

from minterm.gameplay.desk.news import Released, SuspicionRose
from minterm.gameplay.quarter.news import (
    DiedInCustody,
    FloorMoved,
    IndictmentMet,
    IndictmentMissed,
    KeepsakeFired,
    OpponentAnswered,
    QuarterNews,
    Reprimanded,
    Toasted,
)
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.quarter.keepsakes import FAMILY_STOCKS, keepsake_label

Runs = Sequence[Sequence[QuarterNews]]
_BAD = DiedInCustody | SuspicionRose | Reprimanded


def news_lines(runs: Runs, say: Wording) -> list[Content]:
    """Those who were still at the table when a case closed go home in one line, unless something
    came of it."""
    told = [run for run in runs if len(run) > 1 or not isinstance(run[0], Released)]
    lines = [Content(" ").join(_line(news, say) for news in run) for run in told]
    if count := len(runs) - len(told):
        lines.insert(0, Content.styled(say("route.halt.sent_home", count=count), "$faded"))
    return lines


def verdict_of(runs: Runs, say: Wording) -> Content:
    """The stamp on a case's sheet. It is empty if no indictment was judged here."""
    for news in chain(*runs):
        if isinstance(news, IndictmentMet | IndictmentMissed):
            ground = "$green-ink" if isinstance(news, IndictmentMet) else "$stamp"
            return Content.styled(f" {say(f'route.halt.{news.type}')} ", f"bold $bone on {ground}")
    return Content()


def has_bad_news(runs: Runs) -> bool:
    return any(isinstance(news, _BAD | IndictmentMissed) for news in chain(*runs))


def fired_in(runs: Runs) -> set[str]:
    return {news.keepsake for news in chain(*runs) if isinstance(news, KeepsakeFired)}


def last_toast(runs: Runs) -> list[QuarterNews]:
    """It and all that has happened since. Before the first, the latest news."""
    told = list(chain(*runs))
    toasts = [at for at, news in enumerate(told) if isinstance(news, Toasted)]
    return told[toasts[-1] if toasts else -1 :]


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
        case FloorMoved() if news.amount > 0:
            return Content.styled(news.text, "bold $stamp")
        case OpponentAnswered():
            return Content.styled(news.text, "$stamp")
    return Content.styled(news.text, "bold $stamp" if isinstance(news, _BAD) else "bold")
