"""The pack that docs/packs.md builds is the one that ships, and it plays as the page says."""

import re
import shutil
import tomllib

import pytest

from minterm.cli.main import main
from minterm.storage.packs.pack import open_pack
from minterm.storage.packs.selection import laid_over
from minterm.storage.packs.summary import summary
from tests.cli.test_commands import minterm
from tests.cli.test_installs import files_in
from tests.manual import ROOT
from tests.packs import write_pack

PAGE = (ROOT / "docs/packs.md").read_text("utf-8")
EXAMPLE = ROOT / "examples/felt-boots"
NYURA = tomllib.loads((EXAMPLE / "citizens/valkova-nyura.toml").read_text("utf-8"))
PRESS_AGAIN = "18"
STEP = re.compile(
    r"(?:Save this as|Add this to the end of) `(?P<file>[^`]+)`.*?```\w+\n(?P<text>.*?)```"
    r"|```console\n\$ minterm (?P<command>[^\n]+)\n(?P<answer>.*?)```",
    re.DOTALL,
)


def test_the_tutorial_builds_the_example_and_gets_the_answers_it_shows(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    steps = list(STEP.finditer(PAGE))
    assert sum(bool(step["command"]) for step in steps) == PAGE.count("$ minterm")
    for step in steps:
        if step["file"]:
            (file := tmp_path / step["file"]).parent.mkdir(exist_ok=True)
            with file.open("ab") as stream:
                stream.write(step["text"].encode())
        elif step["command"].endswith(".zip"):
            shutil.make_archive(EXAMPLE.name, "zip", ".", EXAMPLE.name)
            assert main(step["command"].split()) == 0
            assert capsys.readouterr().out == step["answer"]
        else:  # a whole check reads all the citizens, which is too slow for every step
            content, _ = laid_over([open_pack(tmp_path / EXAMPLE.name)])
            assert step["answer"].splitlines() == [f"{EXAMPLE.name}: ok", *summary(content)]
    assert files_in(tmp_path / EXAMPLE.name) == files_in(EXAMPLE)


def test_paths_shows_the_example():
    assert f"examples  {EXAMPLE.parent}\n" in minterm("paths").stdout


def typed(*command, lines):
    return minterm("new", *command, "--pack", EXAMPLE, "--plain", input="\n".join(lines)).stdout


def test_the_citizen_is_sent_for_and_handed_over_and_the_audit_tells_her_fate(tmp_path):
    lines = ["send for valkova", "confess", "y", PRESS_AGAIN, PRESS_AGAIN, "submit", "y"]
    said = typed("desk", "--seed", 1, "--save", save := tmp_path / "game.toml", lines=lines)
    assert re.search(r"```text\n(You sign a warrant.*?)```", PAGE, re.DOTALL)[1] in said
    assert NYURA["lines"]["confession"] in said
    audit = minterm("audit", save, "--pack", EXAMPLE).stdout
    assert NYURA["fates"]["jailed"] in audit


@pytest.mark.parametrize(("choice", "ending"), [("report", "Clean Snow"), ("dog", "A Dog")])
def test_the_story_is_played_to_each_ending(choice, ending):
    lines = ["examine snow", "go back", "challenge never with prints", choice, "y"]
    said = typed("inquiry", "--story", "the-footprints", lines=lines)
    assert "in the winter of wet feet" in said
    assert ending in said


def test_the_least_citizen_on_the_page_about_citizens_is_read(tmp_path):
    page = (ROOT / "docs/writing-people.md").read_text("utf-8")
    least = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    pack = open_pack(write_pack(tmp_path, {"citizens/lozhkin-pavel.toml": least}))
    content, edition = laid_over([pack])
    assert edition.name("lozhkin-pavel") == "Pavel Lozhkin"
    assert not content.ignored
