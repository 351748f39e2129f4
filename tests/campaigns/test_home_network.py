from socket import AF_INET, AF_INET6
from types import SimpleNamespace

import psutil
import pytest

from campaigns.home_network import home_origins

ADAPTERS = {
    "lo": ["127.0.0.1", "::1"],
    "docker0": ["172.17.0.1"],
    "vEthernet (WSL)": ["192.168.208.1"],
    "Ethernet": ["192.168.9.9"],  # unplugged
    "Bluetooth": ["169.254.3.4"],
    "Wi-Fi": ["10.0.0.7", "fe80::1%3", "fd12::7"],
}


@pytest.fixture(autouse=True)
def _a_laptop(monkeypatch):
    def entry(address):
        return SimpleNamespace(address=address, family=AF_INET6 if ":" in address else AF_INET)

    addresses = {name: list(map(entry, each)) for name, each in ADAPTERS.items()}
    states = {name: SimpleNamespace(isup=name != "Ethernet") for name in ADAPTERS}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.mark.parametrize(
    ("host", "reached_at"),
    [
        ("0.0.0.0", ["10.0.0.7", "192.168.208.1", "172.17.0.1"]),
        ("::", ["[fd12::7]"]),
        ("10.0.0.7", ["10.0.0.7"]),
        ("127.0.0.1", []),
    ],
)
def test_the_real_network_comes_first(host, reached_at):
    assert home_origins(host, 8000) == [f"http://{each}:8000" for each in reached_at]


def test_only_a_gm_at_the_servers_own_machine_is_told(table, settings):
    def told(**options):
        return table.gm.client.get(f"{table.gm.url}/invitations", **options).json()["home_origins"]

    settings.LISTENING = ("10.0.0.7", 8123)
    assert (told(), told(REMOTE_ADDR="10.0.0.8")) == (["http://10.0.0.7:8123"], [])
    settings.PUBLIC_URL = "http://gurps.example.org"
    assert told() == []
