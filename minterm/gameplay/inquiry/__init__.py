"""A story as its reader sees it."""
