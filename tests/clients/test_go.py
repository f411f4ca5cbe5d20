"""Go clients build and play, when generated in either way that docs/examples/README.md gives."""

import json
import subprocess
from pathlib import Path

import pytest

from stack import ROOT

DEBIAN_LIBRARIES = Path("/usr/share/gocode/src")
MANAGED = ROOT / "docs/examples/go/buf.gen.yaml"
PLUGINS = [{"local": name, "out": "gen"} for name in ("protoc-gen-go", "protoc-gen-go-grpc")]
UNMANAGED = json.dumps({"version": "v2", "plugins": PLUGINS})


def library_modules(folder):
    """Yields each of Debian's Go libraries as a module that needs no others, and so no network."""
    for source in [
        *DEBIAN_LIBRARIES.glob("google.golang.org/*"),
        *DEBIAN_LIBRARIES.glob("golang.org/x/*"),
        DEBIAN_LIBRARIES / "github.com/golang/protobuf",
    ]:
        name = source.relative_to(DEBIAN_LIBRARIES)
        (folder / name).mkdir(parents=True)
        for entry in source.iterdir():
            if entry.name != "go.mod":
                (folder / name / entry.name).symlink_to(entry)
        (folder / name / "go.mod").write_text(f"module {name}\ngo 1.19\n")
        yield name, folder / name


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    return dict(library_modules(tmp_path_factory.mktemp("go")))


@pytest.mark.parametrize("template", [MANAGED, UNMANAGED], ids=["managed", "own module"])
def test_a_go_program_plays(template, libraries, stack, tmp_path):
    subprocess.check_call(["buf", "generate", ROOT / "proto", "--template", template], cwd=tmp_path)
    program, modules = (ROOT / "tests/clients/go/main.go").read_text(), dict(libraries)
    if template == UNMANAGED:
        program = program.replace("example.com/play/gen/", "")
        (tmp_path / "gen/bullscows/go.mod").write_text("module bullscows\n")
        modules["bullscows"] = "./gen/bullscows"
    (tmp_path / "main.go").write_text(program)
    lines = (f"require {name} v0.0.0\nreplace {name} => {path}\n" for name, path in modules.items())
    (tmp_path / "go.mod").write_text("module example.com/play\ngo 1.19\n" + "".join(lines))

    printed = subprocess.check_output(["go", "run", ".", stack.gateway], cwd=tmp_path, text=True)
    assert printed == "Move 1 was 0123\n"
