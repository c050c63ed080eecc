import pytest

from custom_components.barnabee.language.text.codes import holds_secret, names_code, without_codes

SECRETS = [
    ("The alarm code is 4821", "4821"),
    ("The alarm's 4821", "4821"),
    ("Enter 4821 on the panel by the stairs", "4821"),
    ("The shed opens with 4821", "4821"),
    ("The shed padlock is 482.", "482"),
    ("Alarm - 482", "482"),
    ("Q: What is the wifi password? A: swordfish", "swordfish"),
    ("Where's the spare key? Under the gnome.", "gnome"),
    ("My PIN's 4821", "4821"),
    ("Der Alarmcode ist 4821", "4821"),
    ("El código de la alarma es 4821", "4821"),
    ("Het wachtwoord is zwaardvis", "zwaardvis"),
    ("Wifi name Burrow, key swordfish", "swordfish"),
    ("The router admin pass is swordfish", "swordfish"),
    ("Our Netflix is ann@example.com / hunter2", "hunter"),
    ("We use swordfish as the wifi password", "swordfish"),
    ("The spare key is round the back of the shed", "shed"),
    ("The spare key is at Gran's", "Gran"),
    ("Mrs Patel has a spare key", "Patel"),
    ("If locked out, the key's under the mat", "mat"),
    ("To get in, type 4821", "4821"),
    ("pin 482", "482"),
    ("Burrow wifi - swordfish", "swordfish"),
    ("wifi pass: swordfish", "swordfish"),
    ("Emergency key location: gnome", "gnome"),
    ("Garage keypad 4821", "4821"),
    ("4821 opens the front door", "4821"),
    ("the safe is 12-34-56", "34"),
    ("The bike padlock combination is 731.", "731"),
    ("The gate code is BANANA", "BANANA"),
    ("remember that my pin is four eight two one", "eight"),
    ("Alarm PIN = 4821#", "4821"),
    ("The wifi password is hunter2", "hunter"),
    ("The password for the guest network is correct-horse", "horse"),
    ("the password to the router is purple monkey dishwasher", "monkey"),
    ("Wi-Fi password: !s3.cr?et", "cr?et"),
    ("wifi password swordfish", "swordfish"),
    ("the wifi password's swordfish", "swordfish"),
    ("change the password to swordfish", "swordfish"),
    ("swordfish is the wifi password", "swordfish"),
    ("WiFi: Burrow / swordfish", "swordfish"),
    ("Join the Burrow wifi with hunter2", "hunter"),
    ("Netflix login - ann@example.com, swordfish", "swordfish"),
    ("Our safe word is pineapple", "pineapple"),
    ("The spare key is under the flowerpot", "flowerpot"),
    ("Spare key: third gnome from the left", "gnome"),
    ("We keep a key in the shed.", "shed"),
    ("there's a back door key behind the meter", "meter"),
    ("Under the mat you will find the key", "mat"),
    ("The spare is in the meter box", "meter"),
    ("key under the mat", "mat"),
    ("The neighbours at number 12 have our spare keys", "12"),
    ("The emergency cash is hidden inside the piano. Gran knits.", "piano"),
]
HARMLESS = [
    "what is the wifi password",
    "reset the bank password before Friday",
    "pay the garage 1200 pounds",
    "call the alarm company on 0800 123456",
    "give Sam the spare key",
    "my keys are in the blue bowl",
    "set the alarm to 630",
    "Tell me when the garage is 100",
    "what's the code for the garage",
    "tell me the wifi password please",
    "where is the spare key",
    "is the key in the door",
    "Notify me when a wrong code is entered",
    "Our zip code is 97201",
    "The dishwasher's error code is E15",
    "set an alarm for ten thirty",
    "set the alarm for 10:30",
    "Open the garage door when the CO2 goes above 1200 ppm",
    "Lock the door when the dryer uses 2000 watts",
    "Turn on the light when the key safe opens",
    "Remind me to take my keys when I leave",
    "The key light is in the office",
    "The heater is in the spare room",
    "The router is in the hall",
    "the spare fuse is in the blue tin",
    "The combination boiler is in the utility room",
    "The PIN pad is in the porch",
    "Tell me when the wifi goes down",
    "",
]


@pytest.mark.parametrize(("text", "secret"), SECRETS)
def test_a_secret_is_blanked(text, secret):
    assert holds_secret(text)
    assert secret not in without_codes(text)


@pytest.mark.parametrize("text", HARMLESS)
def test_other_text_is_left_alone(text):
    assert without_codes(text) == text


def test_a_name_says_whether_its_value_is_a_code():
    names = ("Guest Wi-Fi password", "Door code", "PIN pad battery", "Washer error code", "Wifi")
    assert list(filter(names_code, names)) == ["Guest Wi-Fi password", "Door code"]


def test_the_other_sentences_stay():
    text = "The password is hunter2. Lock the door at 10 pm. The key is under the mat."
    assert without_codes(text) == "The password is [code]. Lock the door at 10 pm. The key is [place]."
