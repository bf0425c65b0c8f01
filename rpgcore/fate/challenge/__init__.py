"""A challenge: a series of overcomes and advantages whose results are read together."""
