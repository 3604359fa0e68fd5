"""The lamp room: the screens of MinCity."""
