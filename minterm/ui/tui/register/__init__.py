"""The register: everybody detained, to search and to send for."""
