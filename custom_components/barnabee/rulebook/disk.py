"""Write the user's own files. This blocks, so run it in an executor."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from .errors import failure


def replace_file(path: Path, content: bytes, like: Path | None = None) -> None:
    """Write all of the content or none, keeping the owner and permissions of the file, or of `like`."""
    path = path.resolve()  # A link stays a link.
    model = like or path
    # A fixed name, so that what a power cut leaves behind is cleared by the next write.
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            if model.exists():
                shutil.copymode(model, temporary)
                with suppress(PermissionError):
                    os.chown(temporary, model.stat().st_uid, model.stat().st_gid)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as err:
        with suppress(OSError):
            temporary.unlink()
        raise failure("write_failed", file=path.name, cause=err.strerror or str(err)) from err


def stamp(path: Path) -> tuple[int, int, int] | None:
    """Return something that changes when the file does, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
