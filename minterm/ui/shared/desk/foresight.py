"""What a deed in a case is sure to bring, in sentences for the question that comes before it."""

from minterm.gameplay.desk.views import CaseView, ForesightView
from minterm.gameplay.figures import signed
from minterm.ui.shared.desk.case_terms import joined
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.wording import Wording


def sure_to_follow(model: DeskModel, seen: ForesightView | None, arrest_told: bool = False) -> str:
    """Who will answer and how, and where that leaves the officer's suspicion."""
    return joined(*_sentences(model, seen, arrest_told)) if seen else ""


def _sentences(model: DeskModel, seen: ForesightView, arrest_told: bool) -> list[str]:
    say = model.say
    answers = [
        say("case.foresight.answer", name=name, effects=_effects(say, effects))
        for name, effects in seen.answers
    ]
    if seen.arrests:
        return answers if arrest_told else [*answers, say("case.closing.arrest")]
    if seen.suspicion == model.view.suspicion:
        return answers
    return [*answers, say("case.foresight.total", count=seen.suspicion)]


def _effects(say: Wording, effects: tuple[tuple[str, int], ...]) -> str:
    return say("terms.comma").join(
        say(f"case.foresight.effect.{name}", amount=signed(amount)) for name, amount in effects
    )


def of_pressing(model: DeskModel, miss: ForesightView | None, signs: ForesightView | None) -> str:
    """What follows on both outcomes is said once, and then what follows on each alone."""
    if miss is None or signs is None:
        return ""
    say = model.say
    on_a_miss = _sentences(model, miss, arrest_told=signs.arrests)
    on_a_hit = _sentences(model, signs, arrest_told=True)
    signs_anyway = miss.value is not None  # a keepsake makes them
    if signs_anyway:
        on_a_miss.insert(0, say("case.foresight.worth", value=miss.value))
        on_a_hit.insert(0, say("case.foresight.worth", value=signs.value))
    common = [each for each in on_a_miss if each in on_a_hit]
    both = joined(*common)
    missed = joined(*(each for each in on_a_miss if each not in common))
    hit = joined(*(each for each in on_a_hit if each not in common))
    if signs_anyway:
        sure = say("case.foresight.sure")
        return joined(sure, both, _under(say, "miss", missed), _under(say, "hit", hit))
    signed_file = say("case.foresight.signed", value=signs.value)
    return joined(_under(say, "both", both), _under(say, "miss", missed), signed_file, hit)


def _under(say: Wording, outcome: str, what: str) -> str:
    return say(f"case.foresight.{outcome}", what=what) if what else ""


def arrest_by_pressing(model: DeskModel, signs: ForesightView | None) -> str:
    if signs is None:
        return ""
    if signs.arrests:
        return model.say("case.foresight.signing_arrests")
    is_near = _arrests(model, signs.suspicion + model.say.figure("terms_death"))
    return model.say("case.foresight.death_arrests") if is_near else ""


def complaints(model: DeskModel, seen: ForesightView | None) -> str:
    """Of those who go home as a case is closed."""
    cases = (card for card in model.view.slots if isinstance(card, CaseView))
    pressed = [case.citizen.name for case in cases if case.pressure]
    if seen is None or seen.arrests or not pressed:
        return ""
    say, names = model.say, model.edition.words.series(pressed)
    is_near = _arrests(model, seen.suspicion + len(pressed))
    return joined(
        say("case.foresight.complaints", names=names, count=len(pressed)),
        say("case.foresight.may_arrest") if is_near else "",
    )


def _arrests(model: DeskModel, suspicion: int) -> bool:
    return model.game.would_be_arrested_at(suspicion - model.view.suspicion)
