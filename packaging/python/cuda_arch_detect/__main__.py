"""Starts bin/cuda-arch with the CMake that was installed beside this package."""

import os
import signal
import subprocess
import sys

from cmake import CMAKE_BIN_DIR


def main() -> None:
    script = os.path.join(os.path.dirname(__file__), "bin", "cuda-arch")
    if not os.environ.get("CMAKE"):
        os.environ["CMAKE"] = os.path.join(CMAKE_BIN_DIR, "cmake")
    if sys.platform == "win32":
        sys.exit(subprocess.call([script + ".cmd", *sys.argv[1:]]))
    # Python ignores these signals, and what it starts would inherit that.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    os.execv("/bin/sh", ["sh", script, *sys.argv[1:]])


if __name__ == "__main__":
    main()
