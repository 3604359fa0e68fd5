"""The town answers back: visitors, and the memos of Major Stroyev."""
