"""The opponents. They are given an `Outlook`, and cannot reach the state behind it."""
