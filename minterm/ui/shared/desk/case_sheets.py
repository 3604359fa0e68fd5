"""The sheets of a case of the Quarter: its opponent, its terms, and the officer's keepsakes."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.desk.views import OpponentView, TermsView
from minterm.ui.shared.desk import case_terms
from minterm.ui.shared.desk.model import DeskModel, Option, Prompt


def open_the_case(model: DeskModel, terms: TermsView) -> None:
    """Whatever fired as the table was laid is told once the sheets are out of the way."""

    def show_terms() -> None:
        sit_down = partial(model.take_in, model.game.opening_news())
        _terms(model, terms, Option(model.say("prompts.begin"), sit_down))

    if terms.opponent:
        _opponent(model, terms.opponent, show_terms)
    else:
        show_terms()


def read_terms(model: DeskModel, terms: TermsView) -> None:
    options = [Option(model.say("case.back"), tuple)]
    if opponent := terms.opponent:
        label = model.say("case.opponent.read", name=opponent.name)
        options.insert(0, Option(label, partial(_opponent, model, opponent, tuple)))
    _terms(model, terms, *options)


def read_keepsakes(model: DeskModel, terms: TermsView) -> None:
    say = model.say
    rules = [
        case_terms.joined(say("case.keepsakes.line", **each._asdict()), case_terms.tally(say, each))
        for each in terms.keepsakes
    ]
    text = ("\n".join(rules) or say("case.keepsakes.none"),)
    model.prompt = Prompt(say("case.keepsakes.title"), text, (Option(say("case.back"), tuple),))


def _terms(model: DeskModel, terms: TermsView, *options: Option) -> None:
    text = case_terms.in_full(model.say, terms)
    model.prompt = Prompt(model.say("case.terms.title"), text, options, chosen=len(options) - 1)


def _opponent(model: DeskModel, opponent: OpponentView, then: Callable[[], object]) -> None:
    say = model.say
    model.prompt = Prompt(
        say("case.opponent.title", name=opponent.name),
        (say("case.opponent.office", office=opponent.office), opponent.text, opponent.rule),
        (Option(say("prompts.confront.go_on"), then),),
        case_terms.portrait_of(opponent),
    )
