"""The Quarter as the officer knows it."""
