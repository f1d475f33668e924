"""The web server: routes, sockets, open tables, and running as several servers."""
