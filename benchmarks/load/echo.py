"""The baseline: a bare WebSocket echo that commits one row for each message before it answers.

It has Ludoteca's web server and database settings, and no framework, thread or ORM.
"""

import sys

import uvicorn

from ludoteca.server.server import allow_many_sockets, listen, uvicorn_config
from ludoteca.storage.database import open_database


def echo_on(database):
    engine = open_database(database)
    pooled = engine.raw_connection()
    connection = pooled.driver_connection
    pooled.detach()
    if engine.name == "sqlite":
        insert, key = "INSERT INTO echoes (message) VALUES (?)", "INTEGER"
    else:
        insert, key = "INSERT INTO echoes (message) VALUES (%s)", "BIGSERIAL"
        connection.autocommit = True
    connection.execute(f"CREATE TABLE IF NOT EXISTS echoes (id {key} PRIMARY KEY, message TEXT)")

    async def app(scope, receive, send, _kept_open=pooled):
        if scope["type"] != "websocket":
            return
        await receive()
        await send({"type": "websocket.accept"})
        while (message := await receive())["type"] == "websocket.receive":
            connection.execute(insert, (message["text"],))
            await send({"type": "websocket.send", "text": message["text"]})

    return app


if __name__ == "__main__":
    allow_many_sockets()
    app = echo_on(sys.argv[1])
    with listen("127.0.0.1", 0) as listener:
        print(listener.getsockname()[1], flush=True)
        uvicorn.Server(uvicorn_config(app)).run([listener])
