from minterm.gameplay.modes import Posting
from tests.ui.moments.moment import Moment, is_over

WHOLE_FILE = ("tab", "1", "y")
MOMENTS = {
    "notebook": Moment(lambda view: view.kpi >= 5 and not view.action, ("n", "1", "right", "4")),
    "verdict": Moment(is_over),
    "career": Moment(is_over, ("right",)),
    "stamped": Moment(is_over, ("right", "right", "right", "space")),
    "choice": Moment(is_over, ("tab",)),
    "index": Moment(is_over, WHOLE_FILE),
    "night": Moment(is_over, (*WHOLE_FILE, "2")),
    "epilogue": Moment(is_over, (*WHOLE_FILE, "3")),
    "families": Moment(is_over, (*WHOLE_FILE, "6")),
    "cells": Moment(is_over, (*WHOLE_FILE, "7")),
    "totals": Moment(is_over, (*WHOLE_FILE, "9", "up")),
    "closing": Moment(is_over, ("tab", "enter")),
    "ring": Moment(is_over, (*WHOLE_FILE, "7", "down")),
    "archive": Moment(None, ("6", "3", "down"), has_a_past=True),
    "unsealed": Moment(None, ("6", "3", "down", "1", "y"), has_a_past=True),
    "hours": Moment(None, ("6", "3", "2"), has_a_past=True),
    "replay": Moment(is_over, ("r", "tab")),
    "export": Moment(is_over, ("e",)),
    "acts": Moment(is_over, (), Posting()),
}
