"""What is settled for good as a game ends: who died of pressure, and the ministry's verdict."""

from minterm.rules.audit.career import judge, marking_of, review_career
from minterm.rules.audit.deaths import fatal_acts, record_deaths
from minterm.rules.commands import Play
from minterm.rules.desk.play import Desk
from minterm.rules.quarter.career import campaign_books
from minterm.rules.state import Mode


def close_game(play: Play) -> None:
    state = play.state
    record_deaths(play)
    if state.campaign:
        whole = Play(state, play.scenario)  # without the conditions of the scene in hand
        books = campaign_books(state, state.campaign, whole.tuning.table.plan)
        state.verdict = judge(books, state.officer.suspicion, marking_of(whole, fatal_acts(whole)))
    elif state.mode is Mode.DESK:
        state.verdict = review_career(Desk(state, play.scenario), fatal_acts(play))
