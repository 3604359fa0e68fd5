"""The scenes of a story and the ways between them, in Mermaid."""

import re
from collections.abc import Iterator

from minterm.rules.inquiry.story import End, Jump, Scene, Story

# Even in quotes Mermaid reads HTML, Markdown, $$maths$$, %%{directives}%%, fa:icons and \n.
_MARKUP = re.compile(r"""["#<>&|`*_~$%\\\[\]{};]|:(?=\S)|^[-+]|(?<=^\d)[.)]|(?<=\d\d)[.)]""")


def mermaid(story: Story) -> str:
    lines = ["flowchart TD"]
    for number, scene in enumerate(story.scenes):
        titles = [step.title for step in scene.steps if isinstance(step, End)]
        label = _quoted(": ".join([scene.name, *titles[:1]]))
        lines.append(f"    s{number}([{label}])" if titles else f"    s{number}[{label}]")
    for number, scene in enumerate(story.scenes):
        for label, target, conditional in dict.fromkeys(_ways_out(scene)):
            arrow = ("-.->" if conditional else "-->") + (f"|{_quoted(label)}|" if label else "")
            lines.append(f"    s{number} {arrow} s{target}")
    return "\n".join(lines)


def _ways_out(scene: Scene) -> Iterator[tuple[str, int, bool]]:
    yield from (("", s.target, s.condition is not None) for s in scene.steps if isinstance(s, Jump))
    yield from ((exit.label, exit.target, exit.condition is not None) for exit in scene.exits)
    yield from ((lie.text, lie.target, True) for lie in scene.statements if lie.refuted_by)
    yield from ((cipher.answer, cipher.target, False) for cipher in scene.ciphers)


def _quoted(text: str) -> str:
    return '"' + _MARKUP.sub(lambda char: f"#{ord(char.group())};", text) + '"'
