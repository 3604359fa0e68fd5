"""The screens of the Quarter: the map, the halts and the roster."""
