"""Home Assistant's REST and WebSocket APIs, as one user."""

import json
from contextlib import contextmanager

import requests
from websockets.sync.client import connect

TIMEOUT = 60


class ApiError(Exception):
    """Home Assistant refused a WebSocket command."""

    def __init__(self, error):
        super().__init__(error["message"])
        self.code = error["code"]
        self.translation_key = error.get("translation_key")


class Api:
    def __init__(self, url, token=None):
        self.url = url
        self.token = token

    def request(self, method, path, *, headers=None, **kwargs):
        """Return the response, whatever its status."""
        authorization = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with requests.Session() as session:
            session.trust_env = False  # A proxy can't reach our loopback.
            headers = authorization | (headers or {})
            return session.request(method, self.url + path, headers=headers, timeout=TIMEOUT, **kwargs)

    def get(self, path):
        return _body(self.request("GET", path))

    def post(self, path, body=None):
        return _body(self.request("POST", path, json=body or {}))

    def ws(self, command, /, **fields):
        """Send one WebSocket command and return its result."""
        with self._command(command, fields) as (_, result):
            return result

    @contextmanager
    def subscribe(self, command, /, **fields):
        """Yield a function that waits for the subscription's next event."""
        with self._command(command, fields) as (connection, _):
            yield lambda timeout=TIMEOUT: json.loads(connection.recv(timeout))["event"]

    @contextmanager
    def events(self, event_type):
        """Yield a function that waits for the next event of this type, and returns its data."""
        with self.subscribe("subscribe_events", event_type=event_type) as next_event:
            yield lambda timeout=TIMEOUT: next_event(timeout)["data"]

    @contextmanager
    def _command(self, command, fields):
        address = self.url.replace("http", "ws", 1) + "/api/websocket"
        # Home Assistant keeps a closed connection's compressor, of 256 KB, until its next full garbage collection.
        options = {"proxy": None, "ping_interval": None, "max_size": None, "compression": None}
        with connect(address, open_timeout=TIMEOUT, **options) as connection:
            connection.recv(TIMEOUT)
            connection.send(json.dumps({"type": "auth", "access_token": self.token}))
            connection.recv(TIMEOUT)
            connection.send(json.dumps({"id": 1, "type": command, **fields}))
            answer = json.loads(connection.recv(TIMEOUT))
            if not answer["success"]:
                raise ApiError(answer["error"])
            yield connection, answer["result"]

    def call(self, action, /, **data):
        """Run an action and wait for it."""
        self._call(action, data, return_response=False)

    def ask(self, action, /, **data):
        """Run an action and return its response."""
        return self._call(action, data, return_response=True)["response"]

    def _call(self, action, data, return_response):
        domain, service = action.split(".")
        return self.ws(
            "call_service", domain=domain, service=service, service_data=data, return_response=return_response
        )

    def state(self, entity_id):
        """Return the entity's state, or None if there is no such entity."""
        response = self.request("GET", f"/api/states/{entity_id}")
        return None if response.status_code == 404 else _body(response)["state"]

    def attributes(self, entity_id):
        return self.get(f"/api/states/{entity_id}")["attributes"]

    def issues(self, domain="barnabee"):
        return [issue for issue in self.ws("repairs/list_issues")["issues"] if issue["domain"] == domain]

    def flow(self, path, start, *steps):
        """Start the flow at this path, answer each step in turn, and return where that leads."""
        result = self.post(path, start)
        for answer in steps:
            result = self.post(f"{path}/{result['flow_id']}", answer)
        return result

    def fix(self, issue_id, *steps, domain="barnabee"):
        """Go through a Repairs flow. A menu's answer is {"next_step_id": ...}."""
        return self.flow("/api/repairs/issues/fix", {"handler": domain, "issue_id": issue_id}, *steps)

    def add_integration(self, domain, *steps):
        """Go through a config flow, and return the new entry's id."""
        result = self.flow("/api/config/config_entries/flow", {"handler": domain}, *steps)
        if result["type"] != "create_entry":
            raise RuntimeError(f"Adding {domain} stopped at {result}")
        return result["result"]["entry_id"]


def _body(response):
    if not response.ok:
        raise RuntimeError(f"{response.request.method} {response.url}: {response.status_code} {response.text}")
    return response.json()
