import gc

import pytest
from hypothesis import settings
from ipywidgets import Widget

# The same examples on every run and every machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# The widget tests make millions of small lists, and would spend a fifth of their time collecting them.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _close_widgets():
    """ipywidgets keeps every widget until it is closed."""
    yield
    Widget.close_all()
