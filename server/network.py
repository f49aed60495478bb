"""Finding the address at which phones can reach this machine."""

import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(docker|br-[0-9a-f]{12}|podman|cni|flannel|virbr|lx[cd]br|incusbr|vmnet|vboxnet|bridge1\d\d"
    r"|u?tun|tap|wg|zt|ppp|ipsec)|tailscale|zerotier|wireguard|wintun|nordlynx|mullvad|vpn"
    r"|hyper-v|vethernet|virtualbox|vmware",
    re.IGNORECASE,
)
_HOME_NETWORKS = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"))


@dataclass(frozen=True)
class Interface:
    name: str
    address: IPv4Address
    prefix: int


def best_address(interfaces: Iterable[Interface], routed: IPv4Address | None) -> str | None:
    """`routed` is the address on the default route. It is only a hint: a VPN takes that route."""

    def merit(interface: Interface) -> tuple[bool, ...]:
        address = interface.address
        has_neighbours = interface.prefix < 31
        at_home = (address in network for network in _HOME_NETWORKS)
        return (has_neighbours, not address.is_link_local, address == routed, *at_home)

    real = (i for i in interfaces if not i.address.is_loopback and not _VIRTUAL.search(i.name))
    best = max(real, key=merit, default=None)
    return str(best.address) if best else None


def _routed_address() -> IPv4Address | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a UDP socket sends nothing: it only asks the routing table.
            probe.connect(("203.0.113.1", 9))
        except OSError:
            return None
        return IPv4Address(probe.getsockname()[0])


def lan_address() -> str | None:
    interfaces = (
        Interface(adapter.nice_name, IPv4Address(ip.ip), ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )
    return best_address(interfaces, _routed_address())
