"""Written investigations: the story language, its one interpreter, and the checker."""
