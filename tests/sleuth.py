"""A finished game in which the mystery was worked at, by somebody who has the answer key."""

from minterm.bots.play import bot_for
from minterm.gameplay.edition import Edition
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import new_state, open_game
from minterm.rules.mystery.leads import reached_from
from minterm.rules.mystery.questions import open_questions
from minterm.rules.state import GameState

SENT_FOR = 4


def sleuth(game: AnyGame, state: GameState, bot: str = "careerist") -> None:
    """Follows the folder, and then a bot meets the plan. Of the questions that somebody met can
    answer, all but the first are answered rightly."""
    scenario = game.edition.scenario
    leads = {id for exhibit in state.notebook.folder for id in reached_from(scenario, exhibit, 2)}
    answers = {id for question in scenario.questions.values() for id in question.answers}
    for citizen in sorted(leads, key=lambda id: (id not in answers, id))[:SENT_FOR]:
        game.do("send_for", citizen=citizen)
    for citizen in list(state.city.met):
        for version in scenario.versions_of(citizen).values():
            for pair in version.pairs:
                if not any(game.why_not("pin", detail=detail) for detail in pair):
                    for detail in pair:
                        game.do("pin", detail=detail)
    while put := [offer for offer in game.offers if offer.verb == "confront"]:
        game.choose(put[0].id)
    player = bot_for(game, bot)
    while (offer := player.choose(game.view, game.offers)).verb != "submit":
        game.choose(offer.id)
    _answer(game, state)
    game.choose(next(offer.id for offer in game.offers if offer.verb == "submit"))


def sleuthed(edition: Edition, seed: int, bot: str = "careerist") -> tuple[AnyGame, GameState]:
    game = open_game(edition, state := new_state(edition, seed))
    sleuth(game, state, bot)
    return game, state


def _answer(game: AnyGame, state: GameState) -> None:
    met, questions = state.city.met, game.edition.scenario.questions
    raised = open_questions(game._play)
    known = [id for id in raised if met.keys() & questions[id].answers]
    wrong = known[:1] if len(known) > 1 else [id for id in raised if id not in known][:1]
    for id in dict.fromkeys((*wrong, *known)):
        named = next(each for each in met if (each in questions[id].answers) != (id in wrong))
        game.do("name", question=id, citizen=named)
