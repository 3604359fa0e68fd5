"""The colours and the characters that each kind of terminal is given."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from minterm.ui.shared.capabilities import colours

TRUE = {"COLORTERM": "truecolor"}


@pytest.mark.parametrize(
    ("term", "more", "theme"),
    [
        ("xterm", {}, "16"),
        ("xterm", TRUE, "true"),
        ("xterm-256color", {}, "256"),
        ("xterm-256color", {**TRUE, "NO_COLOR": "1"}, "none"),
        ("xterm-direct", {}, "true"),
        ("xterm-kitty", {}, "true"),
        ("vte-256color", {}, "256"),
        ("vte-256color", TRUE, "true"),
        ("foot-extra", {}, "256"),
        ("foot-extra", TRUE, "true"),
        ("foot-extra-direct", {}, "true"),
        ("screen", {"NO_COLOR": ""}, "16"),
        ("screen", TRUE, "16"),
        ("screen.xterm-256color", TRUE, "256"),
        ("screen-256color-bce", TRUE, "256"),
        ("xterm-256color", {**TRUE, "STY": "1.pts-0.host"}, "256"),
        ("screen-256color", {**TRUE, "TMUX": "socket,1,0"}, "true"),
        ("tmux-256color", {}, "256"),
        ("linux", TRUE, "16"),
        ("vt220", TRUE, "none"),
        ("rxvt-m", {}, "none"),
    ],
)
def test_the_colours_follow_the_environment(monkeypatch, term, more, theme):
    for name in ("COLORTERM", "STY", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"TERM": term, **more}.items():
        monkeypatch.setenv(name, value)
    assert colours() == theme


def has_only_ascii(**environment):
    """In a process of its own, since the locale is read at the start."""
    code = "from minterm.ui.shared.capabilities import has_only_ascii; print(has_only_ascii())"
    kept = {name: value for name, value in os.environ.items() if not name.startswith("LC_")}
    said = subprocess.check_output([sys.executable, "-c", code], env=kept | environment, text=True)
    return {"True\n": True, "False\n": False}[said]


@pytest.mark.parametrize(
    ("environment", "is_ascii"),
    [({"TERM": "vte-256color"}, False), ({"TERM": "vt220"}, True), ({"LC_ALL": "C"}, True)],
)
def test_ascii_follows_the_terminal_and_the_locale(environment, is_ascii):
    assert has_only_ascii(LANG="C.UTF-8", **environment) == is_ascii


@pytest.mark.skipif(not Path("/usr/share/i18n/locales").exists(), reason="needs glibc's locales")
@pytest.mark.parametrize(("encoding", "is_ascii"), [("UTF-8", False), ("ISO-8859-1", True)])
def test_a_locale_is_known_by_its_encoding_and_not_its_name(tmp_path, encoding, is_ascii):
    subprocess.run(["localedef", "-i", "C", "-f", encoding, tmp_path / "en_IN"], check=True)
    assert has_only_ascii(LC_ALL="en_IN", LOCPATH=os.fspath(tmp_path)) == is_ascii
