"""`new` and `simulate` for an inquiry."""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from minterm.bots.play import bot_for
from minterm.cli.simulation import Figures, shares
from minterm.gameplay.game import AnyGame
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.views import Summary
from minterm.gameplay.modes import StoryChoice, new_state
from minterm.storage.stories import find_story

# Steps of a story: for one game, and for all of them when no number of games is asked for.
MOST_WORK = WORK_IN_ALL = 15_000_000


def openings(options: Namespace) -> list[StoryChoice]:
    shipped, asked = list(options.packs.edition.scenario.stories), options.story
    return [find_story(name, shipped) for name in (shipped if asked is None else [asked])]


def read_out(game: InquiryGame) -> InquiryGame:
    """Chooses at random until the story ends, or has taken `MOST_WORK` steps."""
    bot = bot_for(game, "random")
    while not game.over and game.work < MOST_WORK:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game


def simulate(games: Iterable[tuple[int, StoryChoice]], options: Namespace) -> Iterator[AnyGame]:
    """With no number of games asked for, a slow story gets as many as one game's work allows."""
    edition, work = options.packs.edition, 0
    for seed, story in games:
        game = read_out(InquiryGame(edition, new_state(edition, seed, story)))
        yield game
        work += game.work
        if options.story and not options.games and work >= WORK_IN_ALL:
            return


def figures(games: list[Summary]) -> Figures:
    reached = [f"{game.story}: {game.ending or 'no ending'}" for game in games]
    return shares(sorted(set(reached)), reached)
