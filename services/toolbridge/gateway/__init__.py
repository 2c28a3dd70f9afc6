"""toolbridge's own HTTP routes and device socket, and the server that runs them."""
