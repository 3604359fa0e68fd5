"""The map of an act: a widget for each node, over a picture of the streets between them."""
