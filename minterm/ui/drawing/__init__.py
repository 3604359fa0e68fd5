"""Drawing in terminal cells: a canvas, and the paper, photographs and dice that go on it."""
