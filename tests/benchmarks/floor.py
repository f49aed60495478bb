"""The floor: the hub's server stack with no game. One fsynced write, then one broadcast."""

from gevent import monkey

monkey.patch_all()

import os  # noqa: E402
import sys  # noqa: E402
from pathlib import Path  # noqa: E402

import gevent  # noqa: E402
from flask import Flask  # noqa: E402
from flask_socketio import SocketIO, emit, join_room  # noqa: E402
from gevent.pywsgi import WSGIServer  # noqa: E402

from hijinks.server.connections import Handler  # noqa: E402

app = Flask(__name__)
socketio = SocketIO(app, async_mode="gevent", manage_session=False)
app.get("/")(lambda: "up")


def save(table, text):
    descriptor = os.open(Path(f"table-{table}"), os.O_WRONLY | os.O_CREAT)
    os.write(descriptor, text.encode())
    os.fsync(descriptor)
    os.close(descriptor)


@socketio.event
def connect(auth):
    join_room(auth["table"])
    emit("view", {"version": 0})


@socketio.event
def act(table, version, size):
    filler = "x" * size
    gevent.get_hub().threadpool.apply(save, (table, filler))
    emit("view", {"version": version, "filler": filler}, to=table)


if __name__ == "__main__":
    WSGIServer(
        ("127.0.0.1", int(sys.argv[1])), app, log=None, handler_class=Handler
    ).serve_forever()
