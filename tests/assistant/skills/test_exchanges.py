"""What is said, and what comes of it."""

from pathlib import Path

import yaml

EXCHANGES = yaml.load(Path(__file__).with_name("exchanges.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


async def test_exchanges(house):
    failures = []
    for exchange in EXCHANGES:
        await house.go_to("2027-01-21 10:20")
        await house.clear()
        replies = [await house(turn) for turn in exchange["say"]]
        left = await house.items()
        if not replies[-1].endswith(exchange.get("reply", "")) or left != exchange.get("left", left):
            failures.append(f"{exchange['say']}: {replies} {left}")
    assert not failures, "\n".join(failures)
    assert [call for call in house.say.calls if not call["service"].startswith("barnabee.")] == []


async def test_a_read_only_user_hears_but_changes_nothing(house, hass_read_only_user):
    await house("wake me at six")
    for text in ("cancel my alarm", "remind me at 5 to mop", "remember that the cat is out", "tell the study to hush"):
        assert await house(text, user=hass_read_only_user) == "You aren't allowed to do that."
    assert "6:00 AM" in await house("when is my alarm", user=hass_read_only_user)
    assert (await house.items(), house.spoken) == (["01-22 06:00"], [])


async def test_tomorrow_said_in_the_small_hours_is_the_coming_morning(house):
    await house.go_to("2027-01-22 00:30")
    assert await house("wake me at 7 tomorrow") == "Alarm set for today at 7:00 AM."
