"""Starts Firefox and WebKit for selenium. Each downloads into the folder that it is given."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver


class Missing(Exception):
    """Its message names the program to install."""


def program(*names):
    for name in names:
        if found := shutil.which(str(name)):
            return found
    raise Missing(names[0])


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program(
        "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"
    )
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(home / "Downloads"))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    # It then finds no host but localhost.
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(program("geckodriver"), log_output=str(home / "driver.log"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *sorted(Path("/usr/lib").glob("*/webkit2gtk-4.?/MiniBrowser"))
    )
    options.add_argument("--automation")
    executable = program("WebKitWebDriver")
    (home / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{home / "Downloads"}"\n')
    with screen() as display:
        own = {"HOME": str(home), "XDG_CONFIG_HOME": str(home), "DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(
            executable, log_output=str(home / "driver.log"), env={**os.environ, **own}
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def screen():
    """WebKitGTK has no headless mode. A screen of its own gives it a clipboard of its own too."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
