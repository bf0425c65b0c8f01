"""What a test does when its browser isn't installed."""

import os
import warnings

import pytest


def no_browser(message):
    if os.environ.get("CI"):
        pytest.fail(message)
    warnings.warn(message, stacklevel=2)
    pytest.skip(message)
