"""Saved games: the format, its soundness, and writing it safely."""
