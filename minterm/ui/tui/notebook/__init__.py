"""The notebook: everybody met, their links and their words."""
