"""The card table. Start at screen.py, which arranges the widgets, and desk.tcss."""
