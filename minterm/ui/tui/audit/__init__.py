"""The double audit: the verdict, the epilogue and the ending."""
