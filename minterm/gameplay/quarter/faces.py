"""The faces of the campaign's own cards: keepsakes, indictments and opponents."""

from minterm.gameplay.desk.faces import dice_card
from minterm.gameplay.desk.views import DiceCard, IndictmentView, KeepsakeView, OpponentView
from minterm.gameplay.edition import Edition
from minterm.rules.commands import Play
from minterm.rules.desk.play import Desk
from minterm.rules.quarter import indictments
from minterm.rules.quarter.case import pay_for_files
from minterm.rules.quarter.script import Indictment
from minterm.rules.quarter.triggers.written import Keepsake, MineFavour
from minterm.rules.tuning import Tuning


def any_card(edition: Edition, id: str) -> DiceCard:
    """A keepsake lies at a halt like any other card. Its family is its `effect`."""
    if (card := edition.scenario.quarter().keepsakes.get(id)) is None:
        return dice_card(edition, id)
    family, text = card.family.value, card.text or ""
    return DiceCard(
        id, card.name, text, _whole_rule(edition, card), family, "keepsake", (), card.price
    )


def view_keepsakes(play: Play, edition: Edition) -> tuple[KeepsakeView, ...]:
    assert play.state.campaign is not None
    written = play.scenario.quarter().keepsakes
    cards = ((held, written[held.card]) for held in play.state.campaign.keepsakes)
    return tuple(
        [
            KeepsakeView(
                h.card,
                c.name,
                c.text or "",
                _whole_rule(edition, c),
                c.family.value,
                h.tally,
                c.every,
            )
            for h, c in cards
        ]
    )


def at_the_mine(edition: Edition, favour: MineFavour | None) -> str:
    """What a patron or a keepsake gives to use there, as a sentence."""
    if favour is None:
        return ""
    gives = edition.words(f"quarter.mine.gives.{favour.gift}", count=favour.amount)
    return edition.words("quarter.mine.once", gives=gives)


def _whole_rule(edition: Edition, keepsake: Keepsake) -> str:
    return f"{keepsake.rule} {at_the_mine(edition, keepsake.mine)}".rstrip()


def view_opponent(edition: Edition, id: str) -> OpponentView:
    opponent = edition.scenario.quarter().opponents[id]
    return OpponentView(id, opponent.name, opponent.office, opponent.text or "", opponent.rule)


def view_indictment(edition: Edition, id: str, tuning: Tuning, reputation: int) -> IndictmentView:
    """As it is on the map, before any paper has been found."""
    indictment = edition.scenario.quarter().indictments[id]
    return IndictmentView(
        id,
        indictment.name,
        indictment.text,
        _rule(edition, indictment),
        indictment.pattern.value,
        tuple([article.value for article in indictment.articles]),
        indictment.count,
        indictments.pay(indictment, tuning),
        indictments.cost(indictment, tuning),
        indictments.overflows(indictment, tuning, reputation),
    )


def view_indictment_in_hand(play: Desk, edition: Edition, id: str) -> IndictmentView:
    indictment, sent = edition.scenario.quarter().indictments[id], indictments.papers_sent(play)
    secured = sent + indictments.papers_on_the_table(play, loose_too=False)
    made = indictments.counts_made(play, indictment, sent)
    reputation = play.officer.reputation + pay_for_files(play)  # the files are paid for first
    return view_indictment(edition, id, play.tuning, reputation)._replace(
        made=made,
        secured=indictments.counts_made(play, indictment, secured),
        met=made == indictment.count,
        wanted=tuple([article.value for article in indictments.wanted(play)]),
    )


def _rule(edition: Edition, indictment: Indictment) -> str:
    words, articles = edition.words, indictment.articles
    names = [words(f"terms.article.{article}") for article in articles]
    key = f"quarter.indictment.{indictment.pattern}"
    if indictment.pattern == "linked":
        return words(key + ("_under" if articles else ""), articles=words.series(names, "or"))
    counted = (
        words("quarter.indictment.so_many", article=name, count=names.count(name))
        for name in dict.fromkeys(names)
    )
    return words(key, articles=words.series(counted, "and"), count=indictment.count)
