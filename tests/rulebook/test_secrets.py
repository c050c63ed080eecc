"""Text that wasn't read as a rule is for an admin alone, and a secret is never said."""

import json

from homeassistant.core import Context
from homeassistant.helpers import issue_registry as ir

from custom_components.barnabee.rulebook.description.outline import read_outline

SECRETS = {
    "The alarm code is 4821.": "4821",
    "The wifi password is hunter2.": "hunter2",
    "The spare key is in the shed.": "shed",
    "## Passwords\n- Router: swordfish": "swordfish",
    "## Outside\n- Key under gnome": "gnome",
    'When the office window opens, notify me "the code is 4821".': "4821",
}
UNREAD = {
    "Gran keeps her teeth in the teapot.": "teapot",
    "Always feed Smaug at 7 pm.": "Smaug",
    "The ruby is in the kitchen.": "ruby",
}
ASKED = ("what doesn't match my rulebook", "do you have any questions about the rulebook", "what are my rules")


def test_a_value_is_secret_by_the_line_or_the_column_that_names_it():
    for text in ("Wifi password\nSwordfish", "| Who | Door code |\n|---|---|\n| Maya | Swordfish |"):
        assert [each.is_secret for each in read_outline(text, ()).rules if "Swordfish" in each.text] == [True], text


async def test_nobody_but_an_admin_hears_or_sees_what_was_not_read(hass, book, say, hass_read_only_user):
    others = ({"context": Context(user_id=hass_read_only_user.id)}, {"satellite_id": "assist_satellite.hall"})
    for text, private in (SECRETS | UNREAD).items():
        for approved in (False, True):
            found = await book.sync(text)
            assert approved or private in json.dumps(found)
            public = [await say(asked, **who) for asked in ASKED for who in others]
            public += [*book.issues.values(), *book.running, book.entry.runtime_data.rulebook.diagnostics()]
            public += [issue.to_json() for issue in ir.async_get(hass).issues.values()]
            assert private.lower() not in json.dumps(public).lower(), text
            if not approved:
                assert (private in await say(ASKED[0])) == (text in UNREAD), text
            await book.approve_all()
        while book.approvals.history:
            await book.call("undo")
