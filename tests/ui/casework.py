"""A game with the real mystery, in which chosen people have been met and versions made."""

from minterm.gameplay.desk.game import DeskGame
from minterm.rules.desk.deal_out import new_desk_game


def game_having_met(edition, people, seated=4, seed=1):
    """The last `seated` of them are on the table. The others have been searched and sent home."""
    state = new_desk_game(edition.scenario, seed)
    game, warrants = DeskGame(edition, state), state.notebook.warrants
    state.notebook.warrants += len(people)
    for place, citizen in enumerate(people):
        assert not game.do("send_for", citizen=citizen).refusal
        if place < len(people) - seated:
            state.city.met[citizen].searched = True
            assert not game.do("release", slot=0).refusal
    assert state.notebook.warrants == warrants
    return game


def pairs_to_be_made(game):
    """One pair of details that have been heard for each version that could be made, by its id."""
    scenario, heard = game.edition.scenario, {detail.id for detail in game.details()}
    return {
        id: pair
        for citizen in scenario.versions
        for id, version in scenario.versions_of(citizen).items()
        for pair in version.pairs[::-1]
        if heard.issuperset(pair)
    }


def make_versions(game, pairs):
    for pair in pairs:
        for detail in pair:
            assert not game.do("pin", detail=detail).refusal
