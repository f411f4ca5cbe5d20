"""The commands, flags, variables and routes of a release, which every later one must keep.

Run as a script, it adds those of the built program to the record.
"""

import contextlib
import re
import subprocess
import tempfile
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from stack import PROGRAM, ROOT, free_address, running

RECORD = ROOT / ".ci/released-interface.txt"
WEB = ROOT / "gateway/web"
ROUTE_TABLES = {
    "public": ROOT / "gateway/src/routes.rs",
    "ops": ROOT / "services/rpc/src/server/ops.rs",
}


def recorded() -> set[str]:
    return set(RECORD.read_text().splitlines())


def command_line() -> set[str]:
    """Lines such as `flag auth --listen`, from the program's help."""
    commands = re.findall(r"^  ([a-z-]+)  ", help_of(), re.MULTILINE)
    found = set()
    for command in set(commands) - {"help"}:
        text = help_of(command)
        found.add(f"command {command}")
        for flags in re.findall(r"^ {2,6}(?:(-\w), )?(--[\w-]+)", text, re.MULTILINE):
            found |= {f"flag {command} {flag}" for flag in flags if flag}
        found |= {f"variable {command} {name}" for name in re.findall(r"\[env:\s+(\w+)", text)}
    return found


def help_of(*command: str) -> str:
    return subprocess.check_output([PROGRAM, *command, "-h"], text=True)


def served(paths: set[tuple[str, str]]) -> set[str]:
    """Lines such as `route ops /livez text/plain`, for each port and path that works."""
    found = set()
    with servers() as ports:
        for port, path in paths:
            url = f"http://{ports[port]}{re.sub(r'{.*?}', 'x', path)}"
            with contextlib.suppress(urllib.error.HTTPError), urllib.request.urlopen(url) as reply:
                kind = reply.headers.get_content_type()
                if kind != "text/html" or has_screen(url):
                    found.add(f"route {port} {path} {kind}")
    return found


@contextlib.contextmanager
def servers() -> Iterator[dict[str, str]]:
    ports = {"public": free_address(), "ops": free_address()}
    with tempfile.TemporaryDirectory() as folder:
        # As root, `up` runs Postgres as another user, who has to get in.
        Path(folder).chmod(0o755)
        flags = [f"--data-dir={folder}/data", f"--ops-listen={ports['ops']}", "--log-level=warn"]
        with running(ports["public"], "up", *flags):
            yield ports


def has_screen(url: str) -> bool:
    """The page is the same at every address, so only a browser can tell."""
    messages = "".join(file.read_text() for file in WEB.glob("src/**/en/errors.ts"))
    [no_such_page] = re.findall(r'PAGE_NOT_FOUND: "(.*)"', messages)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        browser = ["chromium", "--headless", "--no-sandbox", f"--user-data-dir={profile}"]
        browser += ["--disable-background-networking", "--accept-lang=en"]
        browser += ["--virtual-time-budget=5000", "--dump-dom", url]
        page = subprocess.check_output(browser, text=True, stderr=subprocess.DEVNULL, timeout=120)
    return "<main" in page and no_such_page not in page


def paths_in(lines: set[str]) -> set[tuple[str, str]]:
    routes = [line.split() for line in lines if line.startswith("route ")]
    return {(port, path) for _, port, path, _ in routes}


def paths_in_source() -> set[tuple[str, str]]:
    """The paths worth asking for. Files under `assets` change their names with each build."""
    paths = {("public", f"/{file.name}") for file in (WEB / "dist").iterdir() if file.is_file()}
    for port, table in ROUTE_TABLES.items():
        paths |= {(port, path) for path in re.findall(r'"(/[^" ]*)"', table.read_text())}
    return paths


if __name__ == "__main__":
    lines = recorded() | command_line() | served(paths_in_source())
    RECORD.write_text("".join(f"{line}\n" for line in sorted(lines)))
