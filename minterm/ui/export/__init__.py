"""Games as files to share: Markdown, a web page, and the map as text."""
