"""MinCity as the player knows it."""
