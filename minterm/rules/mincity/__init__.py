"""MinCity: the hidden-role game."""
