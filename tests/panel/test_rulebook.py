import pytest


async def test_saving_never_overwrites_a_newer_edit(send, tmp_path, caplog):
    path = tmp_path / "rulebook.md"
    empty = await send("rulebook/read")
    saved = await send("rulebook/save", text="# Ours\n", revision=empty["revision"])
    assert path.read_text() == saved["text"] == "# Ours\n"

    path.write_text("# Theirs\n")
    for stale in (empty, saved):
        with pytest.raises(send.Refused) as refused:
            await send("rulebook/save", text="# Mine\n", revision=stale["revision"])
        assert refused.value.key == "rulebook_newer_edit"

    assert path.read_text() == "# Theirs\n"
    assert "Error handling message" not in caplog.text


async def test_a_passage_follows_its_proposal_through_each_decision(hass, send):
    await send("rulebook/save", text="# Home\n\nTime zone: Europe/Paris\n", revision="")

    async def status():
        (passage,) = (each for each in (await send("rulebook/survey"))["passages"] if each["first_line"] == 3)
        return passage["status"]

    (proposal,) = (await send("rulebook/survey"))["proposals"]
    assert await status() == "proposed"
    dismissal = await send("rulebook/dismiss", finding_id=proposal["id"])
    assert await status() == "dismissed"
    await send("rulebook/undo", decision_id=dismissal["id"])
    await send("rulebook/approve", finding_id=proposal["id"])
    assert (await status(), hass.config.time_zone) == ("live", "Europe/Paris")


async def test_a_proposal_that_has_gone_is_refused_in_words(send):
    for name in ("approve", "dismiss", "rehearse", "ask_again"):
        with pytest.raises(send.Refused) as refused:
            await send(f"rulebook/{name}", finding_id="gone")
        assert refused.value.key == "rulebook_unknown_id"


async def test_a_file_that_is_not_text_is_reported_and_left_alone(send, tmp_path):
    (tmp_path / "rulebook.md").write_bytes(b"%PDF-1.7")

    assert (await send("rulebook/survey", afresh=True))["problem"]
    with pytest.raises(send.Refused):
        await send("rulebook/save", text="Mine", revision="")
    assert (tmp_path / "rulebook.md").read_bytes() == b"%PDF-1.7"
