"""MinCity on screen: faces round a table, and a sheet of paper beside it."""
