"""The sample home's people, and their logins."""

from dataclasses import dataclass

from .api import Api


@dataclass(frozen=True)
class Account:
    name: str
    username: str
    password: str
    phone: str


ADMIN = Account("Thom", "thom", "barnabee", "device_tracker.thoms_iphone")
MEMBER = Account("Maya", "maya", "barnabee", "device_tracker.mayas_pixel")


def onboard(url):
    """Create the owner of a new Home Assistant."""
    owner = {"name": ADMIN.name, "username": ADMIN.username, "password": ADMIN.password}
    code = Api(url).post("/api/onboarding/users", {"client_id": f"{url}/", "language": "en", **owner})["auth_code"]
    return _exchange(url, code)


def log_in(url, account):
    """Return the tokens of a new session, as the frontend gets them."""
    client = {"client_id": f"{url}/"}
    start = client | {"handler": ["homeassistant", None], "redirect_uri": f"{url}/"}
    credentials = client | {"username": account.username, "password": account.password}
    return _exchange(url, Api(url).flow("/auth/login_flow", start, credentials)["result"])


def lasting_token(url, tokens):
    session = Api(url, tokens["access_token"])
    return session.ws("auth/long_lived_access_token", client_name="Sample home", lifespan=3650)


def add_people(admin):
    """Give the owner a phone, and add someone who is not an admin."""
    (owner,) = admin.ws("person/list")["storage"]
    admin.ws("person/update", person_id=owner["id"], device_trackers=[ADMIN.phone])
    user_id = admin.ws("config/auth/create", name=MEMBER.name, group_ids=["system-users"])["user"]["id"]
    admin.ws(
        "config/auth_provider/homeassistant/create", user_id=user_id, username=MEMBER.username, password=MEMBER.password
    )
    admin.ws("person/create", name=MEMBER.name, user_id=user_id, device_trackers=[MEMBER.phone])


def _exchange(url, code):
    form = {"grant_type": "authorization_code", "code": code, "client_id": f"{url}/"}
    response = Api(url).request("POST", "/auth/token", data=form)
    response.raise_for_status()
    return response.json()
