"""The officer's standing with the ministry: reputation and suspicion."""

from minterm.rules.commands import Play
from minterm.rules.desk.scrutiny import note_scrutiny
from minterm.rules.history import (
    ReputationChanged,
    ReputationReason,
    SuspicionReason,
    SuspicionRose,
)


def gain_reputation(play: Play, cards: int, reason: ReputationReason, cause: int | None) -> None:
    """Cards past the limit are lost, and the history says so."""
    gained = max(0, min(cards, play.tuning.officer.max_reputation - play.officer.reputation))
    play.officer.reputation += gained
    play.add_event(ReputationChanged(gained, reason if gained else "full", cause=cause))
    # An indictment makes up for the loss with a merit, which is told instead.
    if 0 < gained < cards and reason != "indictment":
        play.add_event(ReputationChanged(0, "full", cause=cause))


def spend_reputation(play: Play, cards: int, reason: ReputationReason, cause: int | None) -> None:
    play.officer.reputation -= cards
    play.add_event(ReputationChanged(-cards, reason, cause=cause))


def raise_suspicion(play: Play, amount: int, reason: SuspicionReason, cause: int | None) -> None:
    """It brings scrutiny. In a campaign, too much of it ends the game."""
    if amount:
        play.officer.suspicion += amount
        rose = play.add_event(SuspicionRose(amount, reason, cause=cause))
        note_scrutiny(play, play.officer.suspicion - amount, rose)
        play.state.over = play.state.over or brings_arrest(play, play.officer.suspicion)


def brings_arrest(play: Play, suspicion: int) -> bool:
    return play.state.campaign is not None and suspicion >= play.tuning.career.detained_suspicion
