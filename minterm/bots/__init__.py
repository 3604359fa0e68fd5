"""Players for tests, balance and benchmarks. They see views and offers, like anybody."""
