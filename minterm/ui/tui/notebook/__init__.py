"""The notebook: the folder, details, versions, people and questions. Start at screen.py."""
