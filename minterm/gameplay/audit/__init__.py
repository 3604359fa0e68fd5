"""The double audit as pages to read."""
