import gc
import weakref
from datetime import timedelta

from custom_components.barnabee.assistant.memory import Conversations


class Words:
    """Stands for anything that a conversation holds on to."""


def test_an_idle_conversation_is_let_go_when_any_other_is_used(freezer):
    conversations = Conversations()
    conversations.get("old").last = Words()
    held = weakref.ref(conversations.get("old").last)

    freezer.tick(timedelta(minutes=4))
    conversations.get("recent").count = 1
    assert held() is not None

    freezer.tick(timedelta(minutes=2))
    conversations.get("new")
    gc.collect()
    assert held() is None
    assert conversations.get("recent").count == 1
