"""A home as Home Assistant exposes it by default: without its locks, its alarm and its people."""


def test_a_hidden_lock_is_not_worked(house):
    house.speak("Unlock the back door")
    house.speak("Yes")
    assert house.state("lock.back_door") == "locked"


def test_hidden_people_still_keep_the_garage_shut(house):
    house.set_state("device_tracker.thoms_iphone", "not_home")
    house.wait_for_state("person.thom", "not_home")
    assert house.speak("Open the garage door").startswith("Everybody is away")
    assert house.state("cover.garage_door") == "closed"
    assert house.say("Open the garage door") == "Opened the Garage Door."
    assert house.complaints() == []
