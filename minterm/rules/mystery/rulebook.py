"""What can be done in the notebook, at any moment of a game."""

from minterm.rules.commands import Play, Rulebook
from minterm.rules.mystery.guesses import Mark
from minterm.rules.mystery.pins import Pin, Unpin
from minterm.rules.mystery.questions import Name
from minterm.rules.mystery.remedies import Burn, Warn
from minterm.rules.town.answering import answer_back

NOTEBOOK = Rulebook[Play](Mark, Pin, Unpin, Name, Burn, Warn, then=answer_back)
