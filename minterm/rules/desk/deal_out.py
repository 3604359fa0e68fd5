"""Setting up a new game of the Desk, and dealing the cards of a table."""

from collections.abc import Iterable

from minterm.rules.chance import Chance
from minterm.rules.conditions import KitChoice
from minterm.rules.desk.assignments import assign_next
from minterm.rules.desk.play import Desk
from minterm.rules.desk.table import Market, Slot, Table
from minterm.rules.mystery.folder import issue_folder
from minterm.rules.officer_and_city import City, HeldBoost, Officer
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode
from minterm.rules.tuning import StartTuning, Tuning


def lay_table(
    scenario: Scenario, tuning: Tuning, chance: Chance, docket: Iterable[str], quota: int
) -> Table:
    """A table whose citizen deck is `docket`. Contacts may still come from the whole city."""
    sizes = tuning.table

    def shuffled(name: str, cards: Iterable[str]) -> list[str]:
        # Sorted first, so that the order of files and entries in content/ changes no game.
        return chance.shuffled(f"deal.{name}", sorted(cards))

    def market(cards: list[str]) -> Market:
        return Market(deck=cards[sizes.open_cards :], open=cards[: sizes.open_cards])

    for_sale = [
        card
        for card in (*scenario.boosts, *scenario.result_cards)
        for _ in range(scenario.dice_card(card).copies)
    ]
    return Table(
        kind="desk",
        quota=quota,
        citizens=market(shuffled("citizens", docket)),
        materials=market(shuffled("materials", scenario.materials)[: sizes.material_deck]),
        requisition=market(shuffled("requisition", for_sale)),
        slots=[Slot() for _ in range(sizes.slots)],
        assignments=shuffled("assignments", scenario.assignments)[: sizes.assignments],
    )


def new_officer(start: StartTuning) -> Officer:
    return Officer(
        start.reputation, [HeldBoost(card) for card in start.boosts], list(start.result_cards)
    )


def start_desk(scenario: Scenario, seed: int, choice: KitChoice | None) -> GameState:
    return new_desk_game(scenario, seed, choice.kit if choice else None)


def new_desk_game(scenario: Scenario, seed: int, kit: str | None = None) -> GameState:
    chance, tuning = Chance(seed, draws={}), scenario.tuning_for(kit)
    state = GameState(
        mode=Mode.DESK,
        commands=0,
        over=False,
        chance=chance,
        officer=new_officer(tuning.start),
        city=City(),
        activity=lay_table(scenario, tuning, chance, scenario.cast, tuning.table.plan),
        history=[],
        kit=kit,
    )
    issue_folder(state, scenario)
    assign_next(Desk(state, scenario))
    return state
