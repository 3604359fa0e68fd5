"""`new` and `simulate` for an inquiry."""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from minterm.bots.play import bot_for
from minterm.cli.simulation import Figures, shares
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.views import Summary
from minterm.gameplay.modes import Draft, new_state
from minterm.rules.inquiry.names import did_you_mean
from minterm.rules.inquiry.parser import parse_stored
from minterm.rules.inquiry.scanner import folded, tidy
from minterm.storage.home import Home, home_folder
from minterm.storage.story_folder import find_story

# Steps of a story: for one game, and for all of them when no number of games is asked for.
MOST_WORK = WORK_IN_ALL = 15_000_000


def openings(options: Namespace) -> list[Draft]:
    shipped, scene = options.packs.edition.scenario.stories, getattr(options, "from")
    if options.story is None:
        if scene is not None:
            raise UnusableError("--from needs --story, to say which story the scene is in")
        return [Draft(name, None) for name in shipped]
    draft = find_story(options.story, list(shipped), Home.at(home_folder()).stories)
    if scene is None:
        return [draft]
    story = shipped[draft.name] if draft.source is None else parse_stored(draft.source)[0]
    if story.scene_named(name := folded(tidy(scene))) is None:
        near = did_you_mean(name, [each.name for each in story.scenes], cutoff=0)
        raise UnusableError(f"--from: {draft.name} has no scene called {name[:100]}{near}")
    return [draft._replace(scene=name)]


def read_out(game: InquiryGame) -> InquiryGame:
    """Chooses at random until the story ends, or has taken `MOST_WORK` steps."""
    bot = bot_for(game, "random")
    while not game.over and game.work < MOST_WORK:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game


def simulate(games: Iterable[tuple[int, Draft]], options: Namespace) -> Iterator[AnyGame]:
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
