"""Loads a folder of content. People and wording are read when first needed, for a quick start."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import Face, PortraitArt
from minterm.gameplay.words import Words
from minterm.rules.cards import Assignment, Boost, Material, ResultCard
from minterm.rules.conditions import Kit
from minterm.rules.inquiry.story import Story
from minterm.rules.mystery.written import Exhibit, FirstCase, Question, Version
from minterm.rules.people import Citizen, Group, Listing
from minterm.rules.scenario import Scenario
from minterm.rules.town.written import Correspondence, Visitor
from minterm.rules.tuning import Tuning
from minterm.storage.content_files import LazyFolder, read_content, read_head, read_words
from minterm.storage.faults import FileError

if TYPE_CHECKING:
    from minterm.rules.mincity.script import Script
    from minterm.rules.quarter.script import Script as QuarterScript

CONTENT_VARIABLE = "MINTERM_CONTENT"


def shipped_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "content" if (package / "content").is_dir() else package.parent / "content"


def content_folder() -> Path:
    """The edition to play: the folder that the environment names, or else the game's own."""
    if not (named := os.environ.get(CONTENT_VARIABLE)):
        return shipped_folder()
    folder = Path(named).absolute()
    if not os.path.isdir(folder):  # noqa: PTH112 (never raises)
        raise FileError.about(folder, f"is named by {CONTENT_VARIABLE}, but is not a folder")
    for part in ("tuning.toml", "citizens", "words/language.toml"):
        if not os.path.exists(folder / part):  # noqa: PTH110 (never raises)
            cause = f"is named by {CONTENT_VARIABLE}, but is no copy of content/: it has no {part}"
            raise FileError.about(folder, cause)
    return folder


def _read_listing(file: Path) -> Listing:
    """The head of a file takes a tenth as long to parse as the whole, and usually has it all."""
    with suppress(FileError):
        return read_head(file, Listing)
    return read_content(file, Citizen)


def _read_story(file: Path) -> Story:
    from minterm.storage.stories import read_story  # the Desk starts sooner without the parser

    return read_story(file)


def _read_mincity(folder: Path) -> "Script":
    from minterm.storage.mincity import read_script

    return read_script(folder)


def _read_quarter(folder: Path, scenario: Scenario, art: PortraitArt) -> "QuarterScript":
    from minterm.storage.quarter import read_script

    return read_script(folder, {*scenario.boosts, *scenario.result_cards}, art)


def load_edition(folder: Path) -> Edition:
    cast = LazyFolder(folder / "citizens", lambda file: read_content(file, Citizen))
    art = read_content(folder / "portraits.toml", PortraitArt)
    scenario: Scenario = Scenario(
        cast=cast,
        directory=cast.read_as(_read_listing),
        groups=LazyFolder(folder / "groups", lambda file: read_content(file, Group)),
        exhibits=LazyFolder(folder / "exhibits", lambda file: read_content(file, Exhibit)),
        versions=LazyFolder(folder / "versions", lambda f: read_content(f, dict[str, Version])),
        questions=LazyFolder(folder / "questions", lambda file: read_content(file, Question)),
        materials=read_content(folder / "materials.toml", dict[str, Material]),
        boosts=read_content(folder / "boosts.toml", dict[str, Boost]),
        result_cards=read_content(folder / "result_cards.toml", dict[str, ResultCard]),
        assignments=read_content(folder / "assignments.toml", dict[str, Assignment]),
        stories=LazyFolder(folder / "stories", _read_story, ".story"),
        tuning=read_content(folder / "tuning.toml", Tuning),
        first_case=cache(lambda: read_content(folder / "first_case.toml", FirstCase)),
        kits=cache(lambda: read_content(folder / "kits.toml", dict[str, Kit])),
        visitors=cache(lambda: read_content(folder / "visitors.toml", dict[str, Visitor])),
        correspondence=cache(lambda: read_content(folder / "memos.toml", Correspondence)),
        mincity=cache(lambda: _read_mincity(folder / "mincity")),
        quarter=cache(lambda: _read_quarter(folder / "quarter", scenario, art)),
    )
    words = Words(LazyFolder(folder / "words", read_words))
    return Edition(scenario, words, art, lambda name: read_content(folder / f"{name}.toml", Face))


@cache
def shipped_edition() -> Edition:
    return load_edition(content_folder())
