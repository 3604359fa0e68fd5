"""Sets documents in lines of ink on paper, and divides the lines into sheets."""
