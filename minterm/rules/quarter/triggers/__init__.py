"""Keepsakes and opponents. Each is a list of triggers: when, provided, then."""
