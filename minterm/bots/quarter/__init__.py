"""The bots of the Quarter. One campaigner plays them all, each in its own style."""
