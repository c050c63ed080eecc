# How people write down codes, passwords and hiding places.
# Names a secret. What it is said to be is blanked.
label: password, password's, passwords, pass word, passphrase, pass phrase, passcode, pass code, passwd, pwd, pw, psk, wifi pass, wi fi pass, wifi key, wi fi key, wpa key, network key,
  security key, api key, recovery key, token, login, log in details, credentials, safe word, safeword, secret, secret word, secret phrase, code word, codeword,
  code, codes, pin, pins, pin number, combination, combo, account number, card number, iban, sort code, pin's, code's, pincode, alarmcode, doorcode, keycode,
  duress word, passwort, kennwort, wachtwoord, mot de passe, contraseña, código, codice, kod, kode, lösenord
public: zip code, post code, postal code, area code, country code, dialling code, currency code, error code, fault code, status code, dress code,
  color code, colour code, qr code, bar code, morse code, source code, building code, highway code, rolling pin, safety pin, gpio pin, bowling pin
# Names a secret even with no "is" after it.
sure_label: password, password's, passphrase, passcode, passwd, pwd, pw, psk, passwort, kennwort, wachtwoord, mot de passe, contraseña, lösenord
network:
  login: wifi, wi fi, wlan, ssid
  device: router, network
# Names a secret once a network has been mentioned.
network_label: key, pass
# Makes a long number a code, unless the text starts with a word for phoning.
phoning: call, ring, phone, text, to call, to ring, to phone
guarded: enter, punch, panel, opens with, unlocks with, voicemail, card, get in, type, key in, punch in, alarm, alarm's, safe's, gate's, door's, arm, disarm, unlock, lock, locks, padlock, lockbox, keypad, key pad, keysafe, key box, safe, gate, door, garage, security
# Makes even a short number a code.
locked_by_code: alarm, lock, padlock, lockbox, keypad, keysafe, safe
using: use, uses, type, enter, try
link: is, are, was, be, to, as, equals, reads
# After "the code is", these tell what happens to it, and not what it is.
no_value: entered, used, typed, keyed, changed, set, reset, wrong, right, correct, incorrect, invalid, valid, accepted, rejected, needed, required,
  not, unlock, disarm, open
about: for, of, to, on, at, in, is, are, was, and, or, please, again, manager, when, if, that, has, changes, expires,
  before, after, by, from, with, so, because, today, tonight, tomorrow, now, later, soon, next, this, every, reset, change
asking: what, where, which, who, how, why, is, are, do, does, did, can you, could you, tell me what, tell me where
# Before or after a number, these make it a time or a measure.
before_measure: at, for, until, till, by, after, before, from, between, above, below, over, under, than, exceeds, reaches, in, since
unit: watt, watts, w, kw, kwh, wh, lux, lx, ppm, ppb, kelvin, k, hpa, mbar, rpm, percent, degrees, am, pm, hours, hrs, minutes, seconds, meters,
  metres, m, feet, ft, liters, litres, gallons, pounds, dollars, euros, miles, km
hidden_thing: key, key's, keys, key location, door key, house key, cash, savings, jewelry, jewellery, valuables, gun, guns, the safe, our safe, key safe,
  keysafe, key box, lockbox, spare is, spare lives, spare one, spares are
# With one of these before it, a thing is hidden wherever it is said to be.
hidden: spare, extra, emergency, backup, hidden, secret
not_hidden: my keys, car key, car keys, key fob, key finder, key tracker, key tag, key ring, key sensor, key safe sensor, key light, key lights, key facts, key rooms, key devices,
  key points, key rules
kept: is, are, lives, live, sits, hangs, stays, keep, keeps, kept, hide, hides, hid, hidden, left, leave, put, stash, stashed, stored, taped, buried,
  find, has, have
where: under, underneath, beneath, behind, inside, in, on top of, on the, above, beside, next to, near, by the, at the, at number, with, taped to
