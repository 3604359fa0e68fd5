"""The card table. Each rule of play has a module named for it."""
