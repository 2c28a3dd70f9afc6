"""The forms of a Redis URL, and what is said about a bad one."""

import pytest

from toolbridge.ledger.redis.address import parse_address
from toolbridge.protocol.errors import SetupError


@pytest.mark.parametrize(
    ("url", "hosts", "options"),
    [
        ("redis://", [("localhost", 6379)], {"db": 0}),
        ("REDIS://:p%40ss@[::1]:7000/3", [("::1", 7000)], {"password": "p@ss", "db": 3}),
        ("rediss+cluster://a:1,b", [("a", 1), ("b", 6379)], {"ssl": True, "db": 0}),
        ("redis+sentinel://u:p@a/m/2", [("a", 26379)], {"username": "u", "password": "p", "db": 2}),
        ("unix:///run/redis.sock?db=1", [], {"unix_socket_path": "/run/redis.sock", "db": 1}),
    ],
)
def test_each_form_of_url_is_read(url, hosts, options):
    address = parse_address(url)
    assert (address.hosts, address.options) == (hosts, options)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://:hunter2@host", "not a Redis URL"),
        ("redis://:hunter2/x@host", "percent-encode the password"),
        ("redis://:hunter2#x@host", "percent-encode the password"),
        ("redis://:12?hunter2@host=1", "percent-encode the password"),
        ("redis://:hunter2@host/first", "not valid"),
        ("redis+sentinel://:hunter2@host", "master's name"),
        ("redis://:hunter2@host?socket_timeout=1", "no option `socket_timeout`"),
        ("redis://:hunter2@host?ssl_ca_certs=ca.pem", "no option `ssl_ca_certs`"),
        ("rediss://:hunter2@host?ssl_ca_certs=absent.pem", "names no file: absent.pem"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(url, cause):
    with pytest.raises(SetupError, match=cause) as error:
        parse_address(url)
    assert "hunter2" not in str(error.value)
