import minterm.ui.tui  # noqa: F401 (it sets Textual up, and so must be imported before it)
