"""Answers the proxy as Docker's DNS does: a service's name gives each replica's address."""

import socket
import socketserver
import struct
import threading

_HEADER_BYTES = 12
_TYPE_A = 1


class Dns(socketserver.UDPServer):
    def __init__(self, host, addresses_of):
        super().__init__((host, 0), _Answer)
        self.addresses_of = addresses_of
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Answer(socketserver.BaseRequestHandler):
    def handle(self):
        query, udp = self.request
        end = query.index(0, _HEADER_BYTES)
        name = query[_HEADER_BYTES + 1 : end].decode()  # service names have one label
        (kind,) = struct.unpack_from("!H", query, end + 1)
        addresses = self.server.addresses_of(name) if kind == _TYPE_A else []
        reply = query[:2] + struct.pack("!5H", 0x8180, 1, len(addresses), 0, 0)
        reply += query[_HEADER_BYTES : end + 5]
        for address in addresses:
            reply += struct.pack("!3HIH", 0xC00C, _TYPE_A, 1, 600, 4) + socket.inet_aton(address)
        udp.sendto(reply, self.client_address)
