"""The fixed numbers of the card table's choices.

Each that cannot be undone has a number above 10, which nothing else at the table ever has.
"""

NUMBERS = {
    # At the table
    "take_citizen": 1,
    "take_material": 2,
    "register": 3,
    "pin": 4,
    "notebook": 5,
    "orders": 6,
    "terms": 6,
    "requisition": 7,
    "visitors": 8,
    "people": 9,
    "hearing": 10,
    # With a citizen, where 2, 4 and 10 are as at the table
    "search": 1,
    "attach": 3,
    "stitch": 5,
    "link": 6,
    "confront": 7,
    "again": 8,
    "persist_again": 9,
    # In a roll
    "go_on": 1,
    "roll": 1,
    "persist": 2,
    "boosts": 3,
    "stake": 4,
    "guard": 5,
    "unstake": 6,
    # For good
    "hand_over": 11,
    "confess": 12,
    "release": 13,
    "warn": 14,
    "burn": 15,
    "shelve": 16,
    "submit": 17,
    "confess_again": 18,
    "press_on": 19,
    "accept_deal": 20,
}
FOR_GOOD = [number for number in NUMBERS.values() if number > 10]
