from tests.ui.moments.moment import Moment, at_once

# In the first story, as far as a room with three clues in it.
_STORY = ("a-man-short", None)
_OFFICE = ("1", "1", "1", "1", "1", "1", "1", "1", "1")
_LINKED = (*_OFFICE, "b", "2", "3", "1", "4", "2", "4")
_TO_THE_LOCK = ("1", "1", "2", "2")

MOMENTS = {
    "inquiry": Moment(at_once, (*_OFFICE[:3], "1"), _STORY),
    "choices": Moment(at_once, _OFFICE, _STORY),
    "board": Moment(at_once, _LINKED, _STORY),
    "talk": Moment(at_once, (*_OFFICE, "1"), _STORY),
    "challenge": Moment(at_once, (*_OFFICE, "1", "1", "2"), _STORY),
    "at-a-lock": Moment(at_once, _TO_THE_LOCK, _STORY),
    "lock": Moment(at_once, (*_TO_THE_LOCK, "1", "9"), _STORY),
    "ending": Moment(at_once, ("1", "1", "4", "y", *["space"] * 5), _STORY),
}
