"""The double audit: what the ministry scores, and what became of the people."""
