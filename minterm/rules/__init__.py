"""Decides every outcome. Plain Python: no screen, file, clock or global chance."""
