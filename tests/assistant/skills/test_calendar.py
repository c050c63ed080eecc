"""The calendar, lists and the weather, in the townhouse on Thursday 21 January 2027 at 10:20."""

from datetime import datetime, timedelta

import pytest
from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.util import dt as dt_util

from custom_components.barnabee.ports import Request

CALENDAR = "calendar.family"


@pytest.fixture(autouse=True)
async def no_event_is_awaited(house):
    yield
    house.say.device(CALENDAR).change(events=[])


def at(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=dt_util.get_default_time_zone())


def fill_calendar(house):
    events = [
        ("Dentist", "01-21 14:00", "High Street"),
        ("Budget meeting", "01-22 10:00", None),
        ("Meeting with Raj", "01-22 15:00", None),
        ("Poppy's concert", "02-03 19:00", "Town Hall"),
        ("Boiler service", "01-12 09:00", None),
    ]
    house.say.device(CALENDAR).change(
        events=[
            CalendarEvent(at(start), at(start) + timedelta(hours=1), title, location=place, uid=title)
            for title, start, place in events
        ]
    )


def events(house):
    return {each.summary: each for each in house.say.device(CALENDAR)._attr_events}


async def check(house, exchanges):
    failures = []
    for text, expected in exchanges:
        if not text.startswith("+"):
            house.say.conversation_id = None
        if expected not in (reply := await house(text.removeprefix("+"))):
            failures.append(f"{text}: {reply}")
    assert not failures, "\n".join(failures)


async def test_questions_about_the_calendar(house):
    fill_calendar(house)
    await check(
        house,
        [
            ("what's on today", "Today you have Dentist at 2:00 PM."),
            ("+and tomorrow?", "Tomorrow you have Budget meeting at 10:00 AM and Meeting with Raj at 3:00 PM."),
            ("According to my calendar, where is the concert?", "Poppy's concert is at Town Hall."),
            ("Do I have a meeting with Raj tomorrow? Answer yes or no.", "Yes, tomorrow you have Meeting with Raj at"),
            ("do I have any meetings today", "No, there are no meetings on the calendar today. You have Dentist"),
            ("is there anything at the town hall in my diary", "Yes, you have Poppy's concert on 3 February"),
            ("am I free at 2 pm", "No, at 2 PM you have Dentist"),
            ("am I free on Saturday afternoon", "Yes, you are free"),
            ("am I free tomorrow", "free apart from Budget meeting"),
            ("how many meetings do I have this week", "2 events"),
            ("when is my next appointment", "Dentist is today at 2:00 PM."),
            ("how long is my dentist appointment", "lasts 1 hour"),
            ("what did I have on my calendar last week", "you had Boiler service"),
            ("when is the concert", "on 3 February at 7:00 PM"),
            ("do I have a meeting with Priya tomorrow", "No, there is nothing like that"),
            ("is the dentist on Monday, according to my calendar? Just say yes or no.", "No,"),
            ("what time is the concert on Saturday", "Poppy's concert is on 3 February"),
            ("what have I got tomorrow from 2 to 4", "Between 2 and 4 tomorrow you have Meeting with Raj"),
            ("do you know if I am busy at 3 pm tomorrow", "Yes,"),
            ("what's in my diary for the first week of February", "Poppy's concert"),
            ("when does the budget meeting end", "Budget meeting ends tomorrow at 11:00 AM."),
            ("what's my last event tomorrow", "Meeting with Raj is tomorrow at 3:00 PM."),
            ("is my calendar clear", "In the next week you are free apart from Dentist"),
            ("when am I free tomorrow", "free apart from Budget meeting"),
            ("is my personal calendar empty on Sunday? Reply with a single word.", "Yes, you are free"),
            ("which town am I visiting today, going by my calendar", "Dentist at 2:00 PM (High Street)"),
            ("what's on my calendar on the 30th of February", "Sorry"),
            ("tomorrow's schedule", "Tomorrow you have Budget meeting"),
            ("what's on my calendar on Monday the 1st", "nothing on the calendar on Monday the 1st"),
            ("move my dentist appointment to Friday", "I can't change an event"),
            ("when is the next solar eclipse", "Sorry"),
        ],
    )
    router = await house.say.entry.runtime_data.assistant.skills.async_get()
    background = await router.async_background(Request("where am I going today", Context()), {"calendar"})
    assert background == "Calendar today: Dentist today at 2:00 PM to 3:00 PM (High Street)."


async def test_adding_events(house):
    house.say.device(CALENDAR).change(events=[])
    await check(
        house,
        [
            ("Add a dentist appointment at nine tomorrow", "Added Dentist appointment to the Family calendar"),
            ("put lunch with my sister on the calendar from 1 to 2:30 pm on Monday", "on Monday at 1:00 PM"),
            ("add yoga to my calendar every Tuesday at 6 pm", "repeating every Tuesday"),
            ("add Mum's birthday to my calendar on 4 May", "on 4 May."),
            ("schedule a meeting", "When shall I put meeting on the calendar?"),
            ("+Friday", "At what time"),
            ("+3", "tomorrow at 3:00 PM"),
            ("+cancel that", "Removed Meeting"),
            ("party on Saturday at 8 pm", "Shall I add"),
            ("I want to know what is on my calendar on Friday", "you have"),
            ("I have squash with Raj on Monday at seven", "Shall I add squash with Raj"),
            ("put choir in my diary for the next 4 Wednesdays at 7 pm", "every Wednesday, 4 times"),
            ("put swimming on my calendar every Friday in March at 5 pm", "on 5 March at 5:00 PM"),
            ("add walk to my calendar at 8 am every day this week", "8:00 AM, repeating every day, 3 times"),
            ("add Halloween to my calendar", "on 31 October"),
            ("put pottery on my calendar for Tuesday the 1st at 6 pm", "Shall I add pottery on 1 June"),
            ("add our anniversary to the calendar every year", "When shall I put"),
        ],
    )
    added = events(house)
    assert set(added) == {
        "Dentist appointment",
        "Lunch with my sister",
        "Yoga",
        "Mum's birthday",
        "Choir",
        "Swimming",
        "Walk",
        "Halloween",
    }
    assert added["Swimming"].rrule == "FREQ=WEEKLY;BYDAY=FR;COUNT=4"
    assert added["Choir"].rrule == "FREQ=WEEKLY;BYDAY=WE;COUNT=4"
    assert (added["Lunch with my sister"].end, added["Yoga"].rrule) == (at("01-25 14:30"), "FREQ=WEEKLY;BYDAY=TU")
    assert added["Mum's birthday"].all_day


async def test_removing_events_needs_a_yes_and_permission(house, hass_read_only_user):
    fill_calendar(house)
    await check(
        house,
        [
            ("cancel my dentist appointment", "remove Dentist today at 2:00 PM?"),
            ("+no", "Okay."),
            ("delete the meeting tomorrow", "Which one"),
            ("+the one with Raj", "remove Meeting with Raj"),
            ("+yes", "Removed Meeting with Raj"),
            ("remove the vet from my calendar", "I can't find that"),
            ("cancel the meeting with Priya", "I can't find that"),
            ("is the budget meeting cancelled", "Budget meeting"),
            ("keep tomorrow morning clear on my calendar", "remove Budget meeting tomorrow at 10:00 AM?"),
        ],
    )
    await house("clear my calendar", user=hass_read_only_user)
    assert await house("yes", user=hass_read_only_user) == "You aren't allowed to do that."
    assert "aren't allowed" in await house("add a meeting at 4 pm", user=hass_read_only_user)
    assert len(events(house)) == 4
    async_expose_entity(house.hass, "conversation", CALENDAR, False)
    await house.wait(0)
    assert "can't see a calendar" in await house("what's on my calendar today")


async def test_a_title_settles_what_a_question_is_about(house):
    start = at("01-26 19:00")
    house.say.device(CALENDAR).change(events=[CalendarEvent(start, start + timedelta(hours=1), "Euchre", uid="1")])
    await check(house, [("when is euchre", "on Tuesday at 7:00 PM"), ("cancel euchre", "remove Euchre on Tuesday")])


async def test_a_reminder_finds_its_event_on_the_calendar(house):
    fill_calendar(house)
    await check(
        house,
        [
            ("remind me an hour before my dentist appointment", "today at 1:00 PM"),
            ("remind me ten minutes before my meeting", "When does it start?"),
        ],
    )
    assert await house.items() == ["01-21 13:00 dentist appointment"]


async def test_lists(house):
    await check(
        house,
        [
            ("We're out of milk", "Added milk to the Shopping list."),
            ("take marmite off the list and add jam", "jam"),
            ("what does my grocery list consist of", "Teabags, Bin bags, Milk and Jam."),
            ("Is bleeding the radiators on my to-do list? Yes or no.", "Yes, the Jobs has Bleed the radiators."),
            ("is milk on the shopping list, if not add it", "already has Milk"),
            ("add this item to the list", "What shall I add?"),
            ("+rice", "Added rice"),
            ("put flour on the shopping list because we finished it", "Added flour to"),
            ("according to my shopping list, do we need flour? Yes or no.", "Yes,"),
            ("does the shopping list have flour and yeast", "No, the Shopping list doesn't have yeast. It has Flour."),
            ("is the shopping list empty", "No. The Shopping list has"),
            ("take off flour from the shopping list", "Removed Flour"),
            ("add the task of oiling the gate to my jobs list", "Added oiling the gate"),
            ("tick off oil the gate", "Ticked off Oiling the gate on the Jobs"),
            ("add socks to the packing list", "I can't find that list."),
            ("what lists do I have", "You have 2 lists"),
            ("we're out of time", "Sorry"),
            ("clear the list", "Which list"),
            ("+jobs", "remove all 2 items from the Jobs?"),
            ("+yes", "Removed"),
        ],
    )
    router = await house.say.entry.runtime_data.assistant.skills.async_get()
    background = await router.async_background(Request("what can I cook from my shopping", Context()), {"lists"})
    assert background == "The Shopping list has: Teabags, Bin bags, Milk, Jam, Rice."
    assert (house.say.state("todo.jobs"), house.say.state("todo.shopping")) == ("0", "5")


async def test_what_is_said_around_an_item_is_no_part_of_it(house):
    for said, reply in (
        ("add rice to the shopping list unless it's on there", "Added rice to"),
        ("if we haven't already, put rice on the shopping list", "already has"),
        ("take rice off the shopping list if it's still there", "Removed"),
        ("there's no jam left, stick it on the shopping list", "Added jam to"),
        ("the honey is all gone, add it to the shopping list", "Added honey to"),
        ("we don't have any yeast so put some on the shopping list", "Added yeast to"),
        ("do you know whether there's something on the shopping list", "Yes. The Shopping list has"),
    ):
        assert reply in await house(said), said
    for said in ("we have no tofu on the shopping list", "add tofu to the shopping list unless Sam bought some"):
        assert "dd" not in await house(said), said


async def test_the_temperature_of_a_thing_is_not_the_weather(house):
    assert "That's for here" not in await house("tell me the temperature of the kiln")


async def test_a_yes_or_no_about_the_weather_is_about_what_was_asked(house):
    days = [("rainy", 8), ("rainy", 9), ("snowy", 1), ("sunny", 21)]
    daily = [
        {"datetime": f"2027-01-{21 + index} 12:00", "condition": condition, "temperature": high, "templow": high - 4}
        for index, (condition, high) in enumerate(days)
    ]
    house.say.set("weather.home", "rainy", forecast_daily=daily)
    await check(
        house,
        [
            ("Will it snow tomorrow?", "No. Tomorrow it will be rainy, with a high of 9 degrees and a low of 5."),
            ("+what about Saturday", "Yes. On Saturday it will be snowy"),
            ("will it rain on Saturday", "No."),
            ("is it raining", "Yes. It's rainy and 8 degrees."),
            ("will there be any snow this week", "Yes. On Saturday"),
            ("is any snow on the way", "Yes. On Saturday"),
            ("is it snowing now, going by the forecast", "No."),
            ("was it foggy", "I can't look that up"),
            ("when will it be sunny", "On Sunday it will be sunny"),
            ("will it be windy tomorrow", "No."),
            ("will it freeze on Saturday", "Yes."),
            ("will it stay above freezing on Saturday", "No."),
            ("will it get above freezing on Sunday", "Yes."),
            ("will it be above 20 degrees on Sunday", "Yes."),
            ("do I need a coat tomorrow", "Yes."),
            ("do I need a coat on Sunday", "No."),
            ("will it rain in March", "no forecast that far"),
            ("what's the weather in Lisbon", "other places"),
            ("is it raining in Little Snoring", "other places"),
            ("Lisbon forecast", "other places"),
            ("will it be warm or cold on Sunday", "On Sunday it will be sunny"),
            ("will the rain stop tomorrow", "Tomorrow it will be rainy"),
            ("how much rain have we had today", "I only have the weather now"),
            ("is it cold in the kitchen", "Kitchen"),
        ],
    )


async def test_musing_or_telling_adds_no_event(house):
    before = events(house)
    offered = [
        "should I put the meeting in my diary for three",
        "ought I to book a meeting for Friday at two",
        "have you put the meeting in my diary for tomorrow at 3",
        "I've put the dentist in the calendar for Monday at 9",
        "Sam put the party in my calendar for Friday at two",
        "add no meetings tomorrow at ten",
    ]
    declined = [
        "the dentist has called off today's visit",
        "the meeting on Friday is off",
        "the party on Saturday has been postponed",
        "the doctor moved my appointment to Friday",
        "there's no meeting tomorrow",
    ]
    await check(house, [*((text, "Shall I add") for text in offered), *((text, "Sorry") for text in declined)])
    assert events(house) == before


async def test_an_event_is_at_a_likely_hour(house):
    await house.go_to("2027-01-21 16:00")
    await check(
        house,
        [
            ("put the meeting in my diary for three", "tomorrow at 3:00 PM"),
            ("add a meeting at 3 am", "tomorrow at 3:00 AM"),
            ("add a meeting on Friday at 8", "8:00 AM"),
            ("add dinner with Sam on Friday at 7", "7:00 PM"),
            ("add breakfast with Sam on Friday at 6", "6:00 AM"),
        ],
    )


async def test_an_event_can_last_several_days(house):
    await check(
        house,
        [
            ("put camping in the calendar from Friday to Sunday", "tomorrow until Sunday."),
            ("add skiing from the 3rd to the 10th of August to my calendar", "on 3 August until 10 August."),
            ("put standup in the calendar from Monday to Friday at 9", "repeating on weekdays"),
        ],
    )
    skiing = events(house)["Skiing"]
    assert (str(skiing.start), str(skiing.end)) == ("2027-08-03", "2027-08-11")
