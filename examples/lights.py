"""Living-room lights that flash on a catch. A printed line stands in for the bulb.

python examples/lights.py PORT SECRET

Then give the hub a webhook with this machine's address and port, and the same secret.
"""

import hmac
import json
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

if len(sys.argv) != 3:
    sys.exit(__doc__)
port, secret = int(sys.argv[1]), sys.argv[2].encode()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # Over the bytes as they came, before they are parsed.
        expected = f"sha256={hmac.digest(secret, body, 'sha256').hex()}"
        given = self.headers.get("X-Hijinks-Signature", "")
        is_ours = hmac.compare_digest(given.encode(), expected.encode())
        self.send_response(204 if is_ours else 403)
        self.end_headers()
        if is_ours:
            delivery = json.loads(body)
            # Programs may be playing at other tables.
            if delivery["on_tv"] and delivery["event"]["type"] == "catch":
                print("FLASH!", delivery["event"]["text"])


with HTTPServer(("", port), Receiver) as server, suppress(KeyboardInterrupt):
    print(f"Listening on port {port}.")
    server.serve_forever()
