"""A TinyDB storage that a power cut can't corrupt. The stock one rewrites its file in place."""

import json
import os
from pathlib import Path
from typing import Any

from tinydb.storages import Storage

Tables = dict[str, dict[str, Any]]


def sync_folder(folder: Path) -> None:
    """Make a rename, or a new entry, durable. Windows can't open a folder, and journals it."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


class AtomicStorage(Storage):
    def __init__(self, path: Path, replacing: bool = False, private: bool = False) -> None:
        """When `replacing`, TinyDB sees an empty file, so that a save never reads the old one."""
        self._path = path
        self._replacing = replacing
        self._private = private

    def read(self) -> Tables | None:
        if self._replacing:
            return None
        tables: Tables = json.loads(self._path.read_bytes())
        return tables

    def write(self, data: Tables) -> None:
        draft = self._path.with_suffix(".tmp")
        with draft.open("wb") as file:
            if self._private:
                draft.chmod(0o600)
            file.write(json.dumps(data, separators=(",", ":")).encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._path)
        sync_folder(self._path.parent)
