"""How the owner has set the hub up."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 4545


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    host: str = EVERY_INTERFACE
    port: int = DEFAULT_PORT
    public_url: str | None = None
    allowed_origins: tuple[str, ...] = ()
    webhooks: tuple[dict[str, Any], ...] = ()

    def url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    @property
    def on_every_interface(self) -> bool:
        return self.host in (EVERY_INTERFACE, "::")
