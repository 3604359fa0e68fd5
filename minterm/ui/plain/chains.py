"""News in which keepsakes take part. One that has been heard before is told in a line."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from minterm.gameplay.news import News
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.options import do_nothing
from minterm.ui.plain.reading import sentences

AnyNews = TypeVar("AnyNews", bound=News)

# What a keepsake did is all the news after its own, up to the next of these.
_VOICES = ("keepsake_fired", "tallied", "opponent_answered", "said", "testified", "memo", "visited")


def tell_chain(
    talk: Dialogue,
    news: Iterable[AnyNews],
    tell: Callable[[Sequence[AnyNews]], object],
    before_a_line: Callable[[], object] = do_nothing,
) -> None:
    runs: list[list[AnyNews]] = []
    for event in news:
        if not runs or event.type in _VOICES:
            runs.append([])
        runs[-1].append(event)
    for first, *effects in runs:
        keepsake = getattr(first, "keepsake", "") if first.type == "keepsake_fired" else ""
        # With no effect to tell, its own line is the news.
        if effects and keepsake in talk.keepsakes_heard:
            before_a_line()
            with talk.console.holding() as told:
                tell(effects)
            name = talk.say.edition.scenario.quarter().keepsakes[keepsake].name
            talk.tell(talk.say("plain.keepsakes.again", name=name, effects=sentences(*told)))
        else:
            tell([first, *effects])
        if keepsake:
            talk.keepsakes_heard.add(keepsake)
