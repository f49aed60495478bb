"""A webhook's receiver, on loopback."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        self.server.calls.append(self)
        answer = self.server.answers.pop(0) if self.server.answers else 204
        if answer == "dribble":
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
                while not self.server.closing.wait(0.2):
                    self.wfile.write(b"z")
        elif answer == "nonsense":
            self.wfile.write(b"nonsense\r\n")
        else:
            self.send_response(answer)
            self.send_header("Location", f"{self.server.url}/elsewhere")
            self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    def __init__(self, *answers):
        """It gives these answers in turn, and then 204."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.calls, self.closing = list(answers), [], threading.Event()

    @property
    def bodies(self):
        return [json.loads(call.body) for call in self.calls]

    @property
    def seqs(self):
        return [body["event"]["seq"] for body in self.bodies]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,)).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
