"""The words of a halt, on as many sheets as they need."""

from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.drawing.lines import BLANK, BODY, FINE, HEAD, NEWS, Line, set_lines
from minterm.ui.drawing.pages import next_sheet, sheet_end
from minterm.ui.shared.quarter.halt_choices import halt_question
from minterm.ui.shared.wording import Wording


def halt_sheets(
    view: QuarterView, say: Wording, figures: dict[str, int], width: int, height: int
) -> list[list[Line]]:
    """Each sheet has the title and the question. If one is too few, the latest news comes first."""
    halt, scene = view.halt, view.scene
    assert halt is not None
    latest = halt.news
    if scene == "banquet":
        latest = latest[-1 - (halt.glasses >= figures["halts_too_many_glasses"]) :]
    news = [(f"· {text}", HEAD) for text in latest]
    news = news or [(say("route.no_news"), FINE)] * (not halt.text)
    prose = [(halt.text, BODY)] * bool(halt.text)
    title = set_lines([(halt.title.upper(), NEWS), BLANK], width)
    question = halt_question(view, say, figures)
    foot = set_lines([BLANK, (question, FINE)] * bool(question), width)
    room, gap = max(1, height - len(title) - len(foot)), [BLANK] * bool(prose and news)
    body = set_lines(prose + gap + news, width)
    if len(body) <= room:
        return [title + body + foot]
    if scene != "briefing":
        body = set_lines(news[::-1] + gap + prose, width)
    texts, tops = [text for text, _ in body], [0]
    while top := next_sheet(texts, tops[-1], room):
        tops.append(top)
    parts = [body[top : sheet_end(texts, top, room)] for top in tops]
    return [title + part + [BLANK] * (room - len(part)) + foot for part in parts]
