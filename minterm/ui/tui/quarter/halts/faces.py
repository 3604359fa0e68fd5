"""What is printed on the card of each thing that a halt offers."""

from typing import NamedTuple

from textual.content import Content

from minterm.gameplay.desk.views import ConditionView, DiceCard, KeepsakeView
from minterm.gameplay.portraits import Picture as Pixels
from minterm.gameplay.quarter.views import PatronView, QuarterView
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.grave_moves import Action
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.quarter.halts import emblems
from minterm.ui.tui.quarter.keepsakes import keepsake_label


class Face(NamedTuple):
    """`stock` is the card's CSS class. `tag` is its last line, such as a price."""

    stock: str
    name: str
    art: Pixels = ()
    rule: Content = Content()
    terms: str = ""
    voice: str = ""
    tag: str = ""
    is_keepsake: bool = False

    @property
    def in_full(self) -> Content:
        """For under a row whose cards are too small to say everything."""
        terms = f" ({self.terms})" if self.terms else ""
        return Content.assemble(
            (self.name, "bold"), terms, ": ", self.rule.plain.replace("\n", " · ")
        )


def stock_of(card: DiceCard) -> str:
    return "paper" if card.wear == "result" else "carbon"


def face_of(choice: Choice, view: QuarterView, say: Wording) -> Face | None:
    """None for a choice that is a button and not a card."""
    thing = choice.about
    if isinstance(thing, KeepsakeView):
        return _keepsake(thing, thing.family, "", say)
    if isinstance(thing, DiceCard) and thing.wear == "keepsake":
        return _keepsake(thing, thing.effect, _tag(choice, thing, view, say), say)
    if isinstance(thing, DiceCard):
        art = emblems.EFFECTS.get(thing.effect, emblems.UNKNOWN_EFFECT)
        terms, tag = card_terms(say, thing), _tag(choice, thing, view, say)
        return Face(stock_of(thing), thing.name, art, Content(thing.rule), terms, thing.text, tag)
    if isinstance(thing, PatronView):
        return _patron(thing, say)
    if isinstance(thing, ConditionView):
        if choice.verb == "lift":
            return Face("kraft", thing.name, emblems.REPRIMAND, Content(thing.rule))
        tag = say("route.halt.from_glasses") if choice.why_not else ""
        return Face("kraft", thing.name, emblems.FAVOUR, Content(thing.rule), tag=tag)
    if choice.opens in emblems.SPENDS:
        rule = Content(say(f"route.halt.rule.{choice.opens}", count=view.suspicion_floor))
        tag = say("route.halt.spend")
        return Face(
            "kraft", choice.label.removesuffix("…"), emblems.SPENDS[choice.opens], rule, tag=tag
        )
    if choice.verb == "lift":
        rule = Content(say("route.halt.rule.ease", count=view.suspicion_floor))
        return Face("paper", choice.label, emblems.SUSPICION, rule)
    if choice.verb == "toast":
        return Face("paper", choice.label, emblems.TOAST, Content(say("route.halt.rule.toast")))
    return None


def taking_question(choice: Choice, face: Face, do: Action) -> Confirmation | None:
    """A keepsake's rule, and any on a shop's narrow cards, is read whole before it is taken."""
    if not (face.is_keepsake or choice.verb == "buy"):
        return None
    return Confirmation(face.name, (face.terms, face.rule.plain), choice.label, do)


def _tag(choice: Choice, card: DiceCard, view: QuarterView, say: Wording) -> str:
    if choice.verb == "buy":
        return say("route.halt.costs", count=card.price)
    if choice.verb == "upgrade" and (held := view.boosts[choice.args["index"]]).id != card.id:
        return say("route.halt.replaces", name=held.name)
    return ""


def _keepsake(card: DiceCard | KeepsakeView, family: str, tag: str, say: Wording) -> Face:
    terms = keepsake_label(family, say(f"terms.family.{family}"))
    art, rule = emblems.FAMILIES[family], Content(card.rule)
    return Face(family, card.name, art, rule, terms, card.text, tag, is_keepsake=True)


def _patron(patron: PatronView, say: Wording) -> Face:
    rule = Content.assemble(
        (say("route.favour", name=patron.favour.name), "bold $green-ink"),
        f"\n{patron.favour.rule} {patron.mine}".rstrip() + "\n",
        (say("route.price", name=patron.price.name), "bold $stamp"),
        f"\n{patron.price.rule}",
    )
    art = say.edition.patron_picture(patron.id) or emblems.FAVOUR
    return Face("paper", patron.name, art, rule, terms=patron.office)
