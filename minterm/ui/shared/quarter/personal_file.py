"""The officer's file: the score, what is in force and held, the record, districts and rank."""

from minterm.gameplay.desk.views import DiceCard
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.gameplay.figures import signed
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.desk.callers import ahead, in_force
from minterm.ui.shared.quarter.score_words import score_entry
from minterm.ui.shared.wording import Wording


def personal_file(game: QuarterGame, say: Wording) -> Page:
    view, words = game.view, say.edition.words

    def cards(held: tuple[DiceCard, ...]) -> list[Paragraph]:
        return [
            Paragraph(f"{card.rule} ({card_terms(say, card)})", words.sentence(card.name))
            for card in held
        ]

    standing = [
        Paragraph(each.rule, say(f"route.file.{each.source}", name=each.name))
        for each in view.conditions
        if each.source != "rank"
    ]
    watched = " ".join([*in_force(say, view.scrutiny), ahead(say, view.scrutiny)]).strip()
    standing.append(Paragraph(watched, words.sentence(say("table.suspicion.title"))))
    merit = say("route.file.merit", multiplier=words.tenths(view.multiplier_tenths))
    districts = Figures(
        tuple(say.paragraphs("route.file.head")),
        tuple((each.name, each.habit.rule, str(each.memory)) for each in view.districts.values()),
    )
    hand = cards(view.boosts + view.result_cards) or [Paragraph(say("route.file.no_cards"))]
    entries = (
        score_entry(say, view),
        Entry(say("route.file.standing"), (*standing, Paragraph(merit, tone="aside"))),
        _keepsakes(view, say),
        Entry(say("route.file.cards"), tuple(hand)),
        _record(game, say),
        Entry(say("route.file.districts"), (districts,)),
        _rank(view, say),
    )
    return Page("file", say("route.file.title"), entries)


def _keepsakes(view: QuarterView, say: Wording) -> Entry:
    blocks = []
    for each in view.keepsakes:
        lead = say("route.file.keepsake", name=each.name, family=say(f"terms.family.{each.family}"))
        tally = say("route.file.tally", tally=each.tally, every=each.every)
        blocks.append(Paragraph(f"{each.rule} {tally}" if each.every > 1 else each.rule, lead))
        blocks += [Paragraph(each.text, tone="aside")] if each.text else []
    return Entry(
        say("route.file.keepsakes"),
        tuple(blocks) or (Paragraph(say("route.file.no_keepsakes")),),
        say("route.file.so_many", held=len(view.keepsakes), most=view.keepsakes_held),
    )


def _record(game: QuarterGame, say: Wording) -> Entry:
    """The floor under suspicion, and each deed that moved it."""
    floor = Paragraph(say("route.file.floor", count=game.view.suspicion_floor))
    rows = tuple((deed.text, signed(deed.amount)) for deed in game.on_record())
    deeds = [Figures(tuple(say.paragraphs("route.file.deeds")), rows)] if rows else []
    causes = Paragraph(say("route.file.grave_deeds"), tone="aside")
    return Entry(say("route.file.record"), (floor, *deeds, causes))


def _rank(view: QuarterView, say: Wording) -> Entry:
    """The post held, and the rule of each rank up to it. The first has none to add."""
    held = say.edition.scenario.quarter().ranks[view.rank - 1]
    ranks = [each for each in view.conditions if each.source == "rank"]
    rules = [
        Paragraph(each.rule, say("route.file.from_rank", rank=each.id))
        for each in ranks[1:] or ranks
    ]
    post = Paragraph(held.text or "", say.edition.words.sentence(held.name))
    return Entry(say("route.file.rank", rank=view.rank), (post, *rules))
