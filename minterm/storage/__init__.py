"""Files: content, saves, and the checks that both must pass."""
