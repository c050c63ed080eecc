import asyncio
from collections import Counter

import pytest

LOUNGE, KITCHEN = "media_player.lounge", "assist_satellite.kitchen"


async def test_a_second_message_is_ignored_and_costs_nothing(rig, elapse):
    await rig.start(extrovert_rate_limit=2)
    first = await rig.announce("The washing is done.")
    await elapse(1)
    second = await rig.announce("The post has come.")
    assert (first["status"], first["tts_triggered"], first["response"]) == ("success", True, "The washing is done.")
    assert (second["status"], second["reason"], second["tts_triggered"]) == ("ignored", "busy", False)
    assert first["quest_id"] != second["quest_id"]

    await elapse(5)
    assert (await rig.announce("The post has come."))["status"] == "success"


async def test_waiting_messages_are_spoken_in_order_with_no_overlap(rig, elapse):
    await rig.start()
    await rig.announce("One.")
    waiting = [rig.begin(text, wait=True) for text in ("Two.", "Three.")]
    await elapse(1)
    assert rig.said == [(LOUNGE, "One.")]
    await elapse(2)
    assert len(rig.said) == 2
    await elapse(5)
    assert [text for _, text in rig.said] == ["One.", "Two.", "Three."]
    assert [task.result()["status"] for task in waiting] == ["success"] * 2


@pytest.mark.parametrize("area", ["lounge", "kitchen"])
async def test_a_hundred_at_once(rig, elapse, area):
    await rig.start()
    rig.on[KITCHEN] = lambda data: asyncio.sleep(2)
    tasks = [rig.begin(f"Message {number}.", area=area) for number in range(100)]
    await elapse(5)
    assert Counter(task.result()["status"] for task in tasks) == {"success": 1, "ignored": 99}
    assert len(rig.said) == 1
    assert rig.activity == "idle"
    assert (await rig.announce("Next."))["status"] == "success"


async def test_the_line_is_bounded_in_length_and_time(rig, elapse):
    await rig.start()
    rig.set(KITCHEN, "listening")
    tasks = [rig.begin(f"Message {number}.", area="kitchen", wait=True) for number in range(12)]
    await elapse(1)
    assert sum(task.done() for task in tasks) == 2
    await elapse(60)
    assert {task.result()["status"] for task in tasks} == {"ignored"}
    assert not rig.said


@pytest.mark.parametrize("state", ["listening", "processing", "responding"])
async def test_nobody_is_talked_over(rig, elapse, state):
    rig.add("media_player.kitchen", "idle", "Kitchen")
    await rig.start()
    rig.set(KITCHEN, state)
    assert (await rig.announce("Hello.", area="kitchen"))["status"] == "ignored"
    assert (await rig.announce("Hello.", media_player="media_player.kitchen"))["status"] == "ignored"
    held = rig.begin("Held.", area="kitchen", wait=True)
    assert (await rig.announce("Elsewhere.", area="office"))["status"] == "success"
    await elapse(5)

    rig.set(KITCHEN, "idle")  # The moment between a question and its answer.
    await elapse(1)
    rig.set(KITCHEN, "listening")
    await elapse(5)
    assert not held.done()
    rig.set(KITCHEN, "idle")
    await elapse(3)
    assert rig.said == [("media_player.office", "Elsewhere."), (KITCHEN, "Held.")]


async def test_a_stuck_satellite_does_not_silence_its_room(rig, elapse):
    await rig.start()
    rig.set(KITCHEN, "responding")
    await elapse(200)
    assert (await rig.announce("Hello.", area="kitchen"))["status"] == "success"


async def test_a_repeat_is_dropped_only_in_that_room_and_for_a_while(rig, elapse):
    await rig.start()
    await rig.announce("Dinner is ready.")
    await elapse(10)
    assert (await rig.announce("dinner is ready!", wait=True))["reason"] == "repeat"
    assert (await rig.announce("Dinner is ready.", area="office"))["status"] == "success"
    await elapse(60)
    assert (await rig.announce("Dinner is ready."))["status"] == "success"
    assert (await rig.announce("Dinner is ready.", urgent=True))["status"] == "success"
    assert (await rig.announce("Dinner is ready.", urgent=True))["reason"] == "repeat"


async def test_urgent_goes_before_the_speaker_and_the_line(rig, elapse):
    await rig.start()
    await rig.announce("A long story about the washing.", volume=0.3)
    rig.begin("Routine.", wait=True)
    assert (await rig.announce("Smoke!", urgent=True, volume=1))["status"] == "success"
    second = rig.begin("Water!", urgent=True)
    await rig.settle()
    assert not second.done()
    await elapse(10)
    assert [text for _, text in rig.said[1:]] == ["Smoke!", "Water!", "Routine."]
    assert [data["volume_level"] for data in rig.data("media_player.volume_set")] == [0.3, 0.1, 1, 0.1]


async def test_urgent_gives_somebody_at_a_satellite_only_a_moment(rig, elapse):
    await rig.start()
    rig.set(KITCHEN, "listening")
    rig.begin("Smoke!", urgent=True, area="kitchen")
    await elapse(3)
    assert not rig.said
    await elapse(3)
    assert rig.said == [(KITCHEN, "Smoke!")]


async def test_the_limit_rolls_and_survives_a_reload(hass, rig, elapse):
    await rig.start(extrovert_rate_limit=2)
    await rig.announce("One.")
    await elapse(600)
    await rig.announce("Two.")
    assert await hass.config_entries.async_reload(rig.entry.entry_id)
    refused = await rig.announce("Three.")
    assert (refused["status"], refused["retry_after"]) == ("rate_limited", 3000)
    await elapse(3000)
    assert (await rig.announce("Three."))["status"] == "success"
    assert (await rig.announce("Four."))["status"] == "rate_limited"


async def test_urgent_has_a_cap_of_its_own(rig, elapse):
    await rig.start(extrovert_rate_limit=1)
    statuses = [(await rig.announce(f"Alarm {n}.", urgent=True, area="kitchen"))["status"] for n in range(21)]
    assert statuses == ["success"] * 20 + ["rate_limited"]
    assert (await rig.announce("Routine."))["status"] == "success"


@pytest.mark.parametrize("speaker", [LOUNGE, KITCHEN])
@pytest.mark.parametrize("fault", ["breaks", "hangs"])
async def test_the_next_request_works_after_a_failed_speaker(rig, elapse, speaker, fault, caplog):
    await rig.start(extrovert_rate_limit=1)
    rig.on[speaker] = getattr(rig, fault)
    failed = rig.begin("Hello.", media_player=speaker)
    await elapse(25)
    assert (failed.result()["status"], failed.result()["tts_triggered"]) == ("error", False)
    assert speaker in failed.result()["detail"] and failed.result()["detail"] in caplog.text
    assert rig.activity == "idle"

    rig.on.clear()
    assert (await rig.announce("Hello.", media_player=speaker))["status"] == "success"
    assert {text for _, text in rig.said} == {"Hello."}


@pytest.mark.parametrize("speaker", [LOUNGE, KITCHEN])
async def test_the_next_request_works_after_a_reload_in_mid_speech(hass, rig, speaker):
    await rig.start()
    rig.on[speaker] = rig.hangs
    cut = [rig.begin("One.", media_player=speaker, volume=0.5), rig.begin("Two.", wait=True)]
    await rig.settle()
    assert rig.activity == "speaking"

    assert await hass.config_entries.async_reload(rig.entry.entry_id)
    assert [(await task)["reason"] for task in cut] == ["stopped"] * 2
    assert hass.states.get(LOUNGE).attributes["volume_level"] == 0.1
    assert rig.activity == "idle"
    rig.on.clear()
    assert (await rig.announce("Three.", media_player=speaker))["status"] == "success"
