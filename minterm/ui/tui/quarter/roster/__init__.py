"""The duty roster: a logic puzzle of three grids."""
