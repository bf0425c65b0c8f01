from hypothesis import settings

# The same examples on every run and every machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
