"""A real Home Assistant process, with the sample home and Barnabee in it."""

import os
import re
from functools import cached_property

import requests

from tests.model_server import call

from . import accounts
from .api import Api
from .config_dir import SAMPLE_HOME, write_address, write_config, write_place
from .process import NEWEST, ROOT, Server, free_port, wait_for

LOG_RECORD = re.compile(r"^(?=\d{4}-\d\d-\d\d \d\d:)", re.MULTILINE)
COLOUR = re.compile(r"\x1b\[[\d;]*m")
UNTESTED_NOTICE = "has not been tested by Home Assistant"


class House(Api):
    """Its API methods act as the admin. `member` is the same API for a user who is not one."""

    def __init__(self, config_dir, *, environment=NEWEST, port=None, skip_pip=True):
        port = port or free_port()
        command = [environment / "bin/python", "-P", "-m", "homeassistant", "-c", config_dir, "-v"]
        env = os.environ | {"PYTHONPATH": str(ROOT / "tests/yardstick"), "VIRTUAL_ENV": str(environment)}
        self.config_dir = config_dir
        self.process = Server([*command, *["--skip-pip"] * skip_pip], port, config_dir, env)
        super().__init__(self.process.url)

    def build(self, *, configuration="", files=None, home=SAMPLE_HOME / "home.yaml", expose=True, barnabee=True):
        """Write the config directory.

        `configuration` is added to configuration.yaml, and `files` maps further paths to their text. With `expose`
        off, Assist sees only what Home Assistant exposes by default. With `barnabee` off, it is not installed.
        """
        self.config_dir.mkdir(parents=True, exist_ok=True)
        write_config(
            self.config_dir, configuration=configuration, files=files or {}, home=home, expose=expose, barnabee=barnabee
        )
        write_place(self.config_dir, self.process.port)
        self._expose = expose

    def start(self):
        """Start Home Assistant, and wait until it runs. The first start also creates the users."""
        write_address(self.config_dir, self.process.port)
        self.process.start()
        token_file = self.config_dir / "admin.token"
        if is_new := not token_file.exists():
            self.process.wait_until(lambda: self._answers("/api/onboarding"), "onboarding")
            self.process.wait_until(lambda: "Home Assistant initialized" in self.process.log, "the integrations")
            token_file.write_text(accounts.lasting_token(self.url, accounts.onboard(self.url)))
        self.token = token_file.read_text()
        self.process.wait_until(self._is_running, "Home Assistant to start")
        if self.ws("config_entries/get", domain="sample_home")[0]["state"] != "loaded":
            raise RuntimeError("The sample home did not load:\n" + "".join(self.log_records("ERROR")))
        if is_new:
            accounts.add_people(self)
            if self._expose:
                people = ["person.thom", "person.maya"]
                self.ws(
                    "homeassistant/expose_entity", assistants=["conversation"], entity_ids=people, should_expose=True
                )

    def stop(self):
        self.process.stop()

    def restart(self):
        """Stop and start again at the same address. Devices keep their states; what they heard is forgotten."""
        self.stop()
        self.start()

    def _answers(self, path):
        try:
            return self.request("GET", path).ok
        except requests.ConnectionError:
            return False

    def _is_running(self):
        if not self._answers("/api/config"):
            return False
        config = self.get("/api/config")
        if config["recovery_mode"]:
            raise RuntimeError("Home Assistant started in recovery mode:\n" + "".join(self.log_records("ERROR")))
        return config["state"] == "RUNNING"

    @cached_property
    def member(self):
        return Api(self.url, accounts.lasting_token(self.url, accounts.log_in(self.url, accounts.MEMBER)))

    def add_barnabee(self, **options):
        """Add Barnabee as a user would, and choose it as the agent of the preferred pipeline."""
        self.add_integration("barnabee", {})
        if self.entry["state"] != "loaded":
            raise RuntimeError("Barnabee did not load:\n" + "".join(self.log_records("ERROR")))
        if options:
            self.set_options(**options)
        pipelines = self.ws("assist_pipeline/pipeline/list")
        pipeline = next(item for item in pipelines["pipelines"] if item["id"] == pipelines["preferred_pipeline"])
        pipeline |= {"name": "Barnabee", "conversation_engine": self.agent_id, "prefer_local_intents": False}
        if self.state("tts.house_voice") and self.state("stt.house_ears"):
            pipeline |= {"tts_engine": "tts.house_voice", "tts_language": "en", "tts_voice": None}
            pipeline |= {"stt_engine": "stt.house_ears", "stt_language": "en"}
        self.ws("assist_pipeline/pipeline/update", pipeline_id=pipeline.pop("id"), **pipeline)

    def add_mqtt(self, broker):
        settings = {"set_client_cert": False, "set_ca_cert": "off", "transport": "tcp"}
        answer = {"broker": broker.host, "port": broker.port, "protocol": "5", "other_settings": settings}
        return self.add_integration("mqtt", answer)

    def add_model(self, server):
        """Add the scripted model of `tests.model_server` as a user would."""
        server.script(call("get_state", name="lamp"))  # The flow tries a tool call.
        start = {"handler": [self.entry["entry_id"], "openai"]}
        answers = {"url": f"{server.url}/v1", "api_key": server.key}, {"model": "scripted"}
        if (result := self.flow("/api/config/config_entries/subentries/flow", start, *answers))[
            "type"
        ] != "create_entry":
            raise RuntimeError(f"Adding the model stopped at {result}")
        self.wait_for_state("sensor.barnabee_scripted_health", "ok")

    @property
    def entry(self):
        """Barnabee's config entry."""
        (entry,) = self.ws("config_entries/get", domain="barnabee")
        return entry

    @cached_property
    def agent_id(self):
        ours = (item["entity_id"] for item in self.ws("config/entity_registry/list") if item["platform"] == "barnabee")
        return next(entity_id for entity_id in ours if entity_id.startswith("conversation."))

    def set_options(self, **options):
        """Change some of Barnabee's options, and wait for it to reload."""
        self.call("sample_home.set_options", options=options)
        wait_for(lambda: self.entry["state"] == "loaded", what="Barnabee to reload")

    def reload(self):
        self.post(f"/api/config/config_entries/entry/{self.entry['entry_id']}/reload")

    def set_state(self, entity_id, state, **attributes):
        """Change a simulated device, sensor or person. `broken=True` makes a speaker, satellite or voice fail."""
        self.call("sample_home.set_state", entity_id=entity_id, state=state, attributes=attributes)

    def wait_for_state(self, entity_id, state, timeout=30):
        wait_for(lambda: self.state(entity_id) == state, timeout, f"{entity_id} to be {state}")

    def say(self, text, conversation_id=None):
        """Type a sentence to Barnabee, and return its reply."""
        turn = {"text": text, "language": "en", "agent_id": self.agent_id}
        if conversation_id:
            turn["conversation_id"] = conversation_id
        return self.post("/api/conversation/process", turn)["response"]["speech"].get("plain", {}).get("speech", "")

    def speak(self, text, satellite="assist_satellite.kitchen"):
        """Say a sentence to a satellite, through the whole voice pipeline, and return the spoken reply."""
        return self.ask("sample_home.speak", entity_id=satellite, text=text)["reply"]

    def heard(self, by="", *, forget=False):
        """Return what the voice, speakers, satellites and phones whose id starts so were told, oldest first."""
        return [item for item in self.ask("sample_home.heard", forget=forget)["heard"] if item["by"].startswith(by)]

    def log_records(self, *levels):
        """Return the log's records of these levels, each with its traceback."""
        records = LOG_RECORD.split(COLOUR.sub("", self.process.log))
        return [record for record in records if set(record.split(maxsplit=3)[2:3]) & set(levels)]

    def complaints(self):
        """Return the warnings and errors that come from Barnabee or name it, such as a blocking call."""
        # The checkout's own path may hold the name too, and would then be in every traceback.
        ours = re.compile(r"custom_components[./]barnabee|(?<![/\w-])barnabee(?![/-])", re.IGNORECASE)
        records = self.log_records("WARNING", "ERROR", "CRITICAL")
        return [record for record in records if ours.search(record) and UNTESTED_NOTICE not in record]
