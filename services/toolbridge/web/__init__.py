"""What the gateway and the dialects share: authentication, routes, bodies and sockets."""
