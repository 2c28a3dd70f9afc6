"""One headless Firefox, in which each test has storage of its own."""

import contextlib
import os

from selenium import webdriver

from tests.browser.programs import find_firefox, find_geckodriver
from tests.browser.webdriver import Context

_PREFERENCES = {
    # The driver switches off telemetry and updates. Without names, nothing else gets out either.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "devtools.jsonview.enabled": False,  # it would take the place of the tests' page
}


@contextlib.contextmanager
def launch_firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_firefox()
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in _PREFERENCES.items():
        options.set_preference(name, value)
    # Given the driver's path, Selenium downloads nothing and sends no statistics.
    service = webdriver.FirefoxService(
        find_geckodriver(),
        service_args=["--profile-root", str(folder)],
        log_output=str(folder / "firefox.log"),
        env={**os.environ, "HOME": str(folder)},
    )
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.asynccontextmanager
async def firefox_profile(driver):
    container = driver.browser.create_user_context()
    context = Context(driver, lambda: driver.browsing_context.create("tab", user_context=container))
    try:
        yield context
    finally:
        context.leave()
        driver.browser.remove_user_context(container)
