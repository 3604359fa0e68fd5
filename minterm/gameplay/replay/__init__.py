"""A finished game step by step: what the player knew, beside what was true."""
