"""The memory that a table of readers takes, and the kernels that turning pages leaves behind."""

import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from book.chapters import route
from book.server.launch import MOST_PAGES
from tests.browser.player import launch, turn_pages, visit
from tests.servers import like_binder, rulebook

MOST_MB, MOST_KERNELS, SETTLE_SECONDS = 2000, 2, 10
missed = False
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    home, browser = Path(folder), launch(playwright)
    with rulebook(home) as server:
        for readers in range(1, MOST_PAGES + 1):
            visit(browser.new_page(), server.url + route("en", "04-conflicts"))
            if readers in (8, MOST_PAGES):
                family = [psutil.Process(server.process.pid), *server.kernels()]
                total = sum(one.memory_info().rss for one in family) / 1e6
                missed |= total > MOST_MB
                print(f"{readers} readers: {total:.0f} MB, in the server and {len(family) - 1} kernels")
        for context in browser.contexts:
            context.close()
    for name, serve, root in (("standalone", rulebook, ""), ("as a server extension", like_binder, "book/")):
        with serve(home) as server, browser.new_page() as page:
            turn_pages(page, f"{server.url}{route('en', '03-contests', root)}?token=test", 50)
            time.sleep(SETTLE_SECONDS)
            missed |= (left := len(server.kernels())) > MOST_KERNELS
            print(f"Kernels after 50 page changes, {name}: {left}")
sys.exit(missed)
