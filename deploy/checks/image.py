"""Checks that the image's last stage gets all its files, whether or not the base links /lib."""

import re

from program import ROOT, report


def main() -> None:
    earlier_stages, last_stage = (ROOT / "deploy/Dockerfile").read_text().rsplit("\nFROM ", 1)
    copies = re.findall(r"^COPY --from=files (\S+) (\S+)$", last_stage, re.MULTILINE)
    # `ldd` and the list of system files add to these three without naming /out.
    staged = {"etc", "lib", "lib64", *re.findall(r"/out/(\w+)", earlier_stages)}
    # One COPY to / would not do: BuildKit refuses to copy a folder onto a link below it.
    report(
        [
            f"the Dockerfile's last stage needs `COPY --from=files /out/{folder} /{folder}`"
            for folder in sorted(staged)
            if (f"/out/{folder}", f"/{folder}") not in copies
        ]
    )


if __name__ == "__main__":
    main()
