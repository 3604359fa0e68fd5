"""What a halt says: the question over its cards, and the text of its sheet."""

from textual.content import Content

from minterm.ui.shared.quarter.exchange import EXCHANGE, which_to_give_up
from minterm.ui.shared.quarter.halt_choices import halt_question
from minterm.ui.shared.quarter.score_words import score_at_a_review
from minterm.ui.tui.quarter.halts.model import DECLINED, PAGE, HaltModel
from minterm.ui.tui.quarter.halts.news import Runs, news_lines, verdict_of
from minterm.ui.tui.quarter.halts.report import ReportText


def question_at(model: HaltModel) -> Content:
    """It is headed by the name of any list that is open."""
    if model.opened in ("", PAGE, DECLINED):
        return Content(_question(model))
    listed = model.say(f"route.choice.{model.opened}").removesuffix("…")
    return Content.assemble((f"{listed.upper()}  ", "bold"), _question(model))


def report_at(model: HaltModel, news: Runs) -> ReportText:
    halt, view, say = model.halt, model.game.view, model.say
    if model.opened == PAGE and model.passage_stands_apart:
        return ReportText(halt.title, halt.text)
    prose, lines, advice = halt.text, news_lines(news, say), ""
    if model.place == "briefing":
        advice = halt_question(view, say, model.game.figures())
    elif model.place == "review":
        lines += [Content.styled(line, "bold") for line in score_at_a_review(say, view)]
    if model.opened == DECLINED:
        lines.append(Content.styled(say("route.halt.declined"), "bold"))
    elif model.opened != PAGE and model.has_first_page and not model.passage_stands_apart:
        lines, advice = [], say("route.halt.read_again")
    if model.passage_stands_apart:
        prose, advice = "", f"{advice} {say('route.halt.read_again')}".lstrip()
    elif halt.cards and not (prose or lines):
        prose = say("route.halt.left_for_you")
    in_order = model.place in ("outcome", "review")
    return ReportText(halt.title, prose, lines, advice, verdict_of(news, say), in_order)


def _question(model: HaltModel) -> str:
    halt, view, say = model.halt, model.game.view, model.say
    if model.opened == EXCHANGE:
        return which_to_give_up(say, model.wanted)
    if model.place == "shop":
        return say("route.halt.purse", count=view.reputation)
    if model.place == "briefing":
        return say("route.halt.first_keepsake") if halt.cards else ""
    question = halt_question(view, say, model.game.figures())
    if model.place == "camp":
        return f"{'●' * halt.actions}{'○' * model.actions_spent}  {question}"
    return question
