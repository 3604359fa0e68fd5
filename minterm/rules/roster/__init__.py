"""The duty roster: a puzzle of who was where at which hour."""
