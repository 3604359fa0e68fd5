"""Makes packs, and plays with them."""

from minterm.cli.arguments import build_parser
from minterm.cli.modes import commands_for
from minterm.storage.packs.selection import Selection
from minterm.ui.export.sharing import audit_as

BOTS = {"desk": "detective", "inquiry": "random", "mincity": "reasoner", "quarter": "careerist"}

# The least that a citizen's file must hold.
TUNER = """
given = "Pavel"
surname = "Lozhkin"
age = 52
job = "piano tuner"
district = "quay"
detained = "Struck one note forty times in the House of Culture."
story = "He had perfect pitch, and it had never brought him anything but pain."

[find]
name = "Tuning fork"
text = "Steel, and stamped in German."
truth = "It was his teacher's."

[lines]
statement = "It was flat. I would have stopped if it had not been flat."

[fates]
jailed = "He got eight years, and tuned the camp's one accordion."
released = "He went back and finished the piano."
"""


def write_pack(folder, files):
    for name, text in ({"pack.toml": 'name = "Mine"'} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def played(mode, *packs, seed=0, acts=1):
    """A game that a bot has finished."""
    length = ["--acts", str(acts)] if mode == "quarter" else []
    options = build_parser().parse_args(["simulate", mode, "--bot", BOTS[mode], *length])
    options.packs = Selection(packs)
    commands = commands_for(options)
    openings = commands.openings(options)
    return next(iter(commands.simulate([(seed, openings[seed % len(openings)])], options)))


def read_out(game):
    return audit_as("md", game, False) if game.over else ""
