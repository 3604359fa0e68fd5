"""The mystery of the night: exhibits, details, versions and questions."""
