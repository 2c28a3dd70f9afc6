"""WebKitGTK. Under automation it stores as a private window does, in memory."""

import contextlib

from selenium import webdriver
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.programs import find_webkit_driver, find_xvfb
from tests.browser.webdriver import Context
from tests.support.processes import Process, free_port


@contextlib.contextmanager
def launch_webkit_driver(folder):
    """Gives its URL. It gets a screen of its own, because WebKitGTK has no headless mode."""
    program, port = find_webkit_driver(), free_port()
    # By default it resets when a test's browser leaves, and the next may then fail to connect.
    flags = ["-displayfd", 1, "-nolisten", "tcp", "-noreset"]
    screen = Process([find_xvfb(), *flags], folder / "xvfb.log")

    def display():
        return next(filter(str.isdigit, screen.output.splitlines()), None)

    with contextlib.ExitStack() as stack:
        stack.callback(screen.start().stop)  # killed, it would leave its socket behind
        screen.wait_until(display)
        environment = {
            "DISPLAY": f":{display()}",
            "GDK_BACKEND": "x11",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "HOME": folder,
            "NO_AT_BRIDGE": 1,
            "WEBKIT_DISABLE_COMPOSITING_MODE": 1,
        }
        driver = Process([program, f"--port={port}"], folder / "webkit.log", env=environment)
        stack.enter_context(driver).wait_until(lambda: is_connectable(port, "127.0.0.1"))
        yield f"http://127.0.0.1:{port}"


@contextlib.asynccontextmanager
async def webkit_profile(url):
    """A browser for one test, since WebDriver cannot empty one."""
    connection = RemoteConnection(client_config=ClientConfig(url))
    with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:

        def new_tab():
            return driver.execute(Command.NEW_WINDOW, {"type": "window"})["value"]["handle"]

        yield Context(driver, new_tab)
