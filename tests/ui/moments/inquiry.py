from tests.ui.moments.moment import Moment, at_once

# In the first story, as far as a room with four clues in it.
_STORY = ("a-man-short", None)
_OFFICE = ("1", "1", "1", "1", "1", "1", "1", "1", "1")
_LINKED = (*_OFFICE, "b", "2", "3", "1", "4", "2", "4")

# In the second, as far as its lock, and then on to every clue.
_DAMPER = ("the-closed-damper", None)
_TO_THE_LOCK = (
    *("Take the file", "Hospital store", "The spike", "Visitors' House", "The callers' book"),
    *("Room 4", "The door", "The oak case"),
)
_EVERY_CLUE = (
    *(*_TO_THE_LOCK, "Number Twenty", "Read the daybook", "The table", "Under the bed"),
    *("The stove", "hook and The damper", "daybook and The damper", "letter and Two powder"),
    *("callers' book and His last letter", "receipts and The inspector's"),
)

# In the third, as far as a notice with line breaks and emphasis.
_NIGHT_LIST = ("the-night-list", None)
_TO_THE_NOTICE = ("Ask why", "Drive to", "Take your place", "The notice")

MOMENTS = {
    "first-page": Moment(at_once, (), _STORY),
    "inquiry": Moment(at_once, (*_OFFICE[:3], "1"), _STORY),
    "board": Moment(at_once, _LINKED, _STORY),
    "talk": Moment(at_once, (*_OFFICE, "1"), _STORY),
    "challenge": Moment(at_once, (*_OFFICE, "1", "1", "2"), _STORY),
    "at-a-lock": Moment(at_once, (), _DAMPER, picks=_TO_THE_LOCK),
    "lock": Moment(at_once, ("4", "1"), _DAMPER, picks=_TO_THE_LOCK),
    "choices": Moment(at_once, (), _DAMPER, picks=_EVERY_CLUE),
    "full-board": Moment(at_once, ("b", "right", "right"), _DAMPER, picks=_EVERY_CLUE),
    "markup": Moment(at_once, (), _NIGHT_LIST, picks=_TO_THE_NOTICE),
    "ending": Moment(at_once, ("1", "1", "4", "y", "end"), _STORY),
}
