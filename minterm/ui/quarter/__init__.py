"""The screens of the Quarter."""
