"""Plays a page through selenium, which waits for nothing by itself."""

import sys

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.lag import LAG_MS, lagging

PATIENCE_SECONDS = 60
NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)
PASTE_BOX = """const box = document.body.appendChild(document.createElement("textarea"));
box.style = "position: fixed; inset: 40%; z-index: 9999";
return box;"""
IS_ON_SCREEN = """const { top, bottom } = arguments[0].getBoundingClientRect();
return bottom > 0 && top < innerHeight;"""


class Visitor:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, NOT_YET)
        return wait.until(lambda _: condition(), f"waited in vain for {what}")

    def open(self, url):
        # From a blank page, so that an address which differs only in its fragment is loaded anew.
        self.driver.get("about:blank")
        self.driver.get(url)
        if LAG_MS:
            self.driver.execute_script(lagging(LAG_MS))

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def text(self, selector):
        return self.driver.execute_script(
            "return document.querySelector(arguments[0])?.textContent", selector
        )

    def sees(self, selector):
        return self.driver.execute_script(IS_ON_SCREEN, self.find(selector))

    def reach(self, selector):
        """WebKit's own scrolling is still under way when it clicks."""
        found = self.find(selector)
        self.driver.execute_script(
            "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", found
        )
        return found

    def click(self, *selectors):
        for selector in selectors:
            self.until(lambda at=selector: self.reach(at).click() or True, f"a click on {selector}")

    def paste(self):
        """What the clipboard holds, as the keyboard gets it."""
        box = self.driver.execute_script(PASTE_BOX)
        box.click()
        key = Keys.COMMAND if sys.platform == "darwin" else Keys.CONTROL
        ActionChains(self.driver).key_down(key).send_keys("v").key_up(key).perform()
        return self.driver.execute_script("arguments[0].remove(); return arguments[0].value", box)

    def downloaded(self, pattern):
        """Firefox makes an empty file first, and swaps the whole one in."""
        return self.until(
            lambda: next((one for one in self.downloads.glob(pattern) if one.stat().st_size), None), pattern
        )
