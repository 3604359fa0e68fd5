"""What `minterm check` proves about a folder of content."""
