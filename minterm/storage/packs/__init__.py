"""Packs: small folders or zips of content, laid over the game's own."""
