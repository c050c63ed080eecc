# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: qualifiers that are easily lost
home: rules
rules:
  ? When the front door is locked or unlocked by hand, tell me.
  : When the front door becomes locked by hand, or when the front door becomes unlocked by hand, tell me.
  ? When the back door is open or unlocked for 10 minutes, tell me.
  : When the back door has been open for 10 minutes, or when the back door has been unlocked for 10 minutes, tell me.
  ? Water on any leak sensor = close the water valve and text me which room.
  : When there is a leak, close the water valve, then tell me which room.
  ? Once all of us are out, lock the front and the back so I can stop wondering.
  : When everyone is away from home, lock the front, then lock the back.
  ? Tell me if the back door gets opened when I'm not there at the house.
  : When the back door opens, if I am away from home, tell me.
  ? Start the exhaust fan with the coffee maker and let it run five more minutes after the coffee maker's off.
  : When the coffee maker turns on, start the exhaust fan. When the coffee maker is off, wait 5 minutes, then turn off the exhaust fan.
  ? Open the bedroom shades at 6:20 on weekday mornings, but let me sleep if guest mode is on.
  : At 06:20, if the “guest mode” is not on and it is a weekday, open the bedroom shades.
  ? Buzz my phone if the freezer door's been open three minutes (it's Marcus here).
  : When the freezer door has been open for 3 minutes, tell Marcus.
  ? When the garage door opens, give Marcus (that's me) a ping.
  : When the garage door opens, tell Marcus.
  ? If the back door opens between 10pm and 6am I want it on Ellie's phone and Marcus's.
  : When the back door opens, if it is between 22:00 and 06:00, tell Ellie and Marcus.
  ? When the TV starts playing, living room lamp on at about 30%.
  : When the TV starts playing, turn on the living room lamp at 30%.
  ? The desk lamp goes off at 10 pm. It comes back at 6 every morning.
  : At 22:00, turn off the desk lamp. At 06:00, turn on the desk lamp.
  ? Whenever the alarm gets armed, home or away, lock every door.
  : When the alarm becomes armed, lock every door.
  ? The space heater must never be on while I'm out, even if the kids are home.
  : While I am away from home, never let the space heater be on.
  ? The coffee maker must stay off between 10:30 pm and 6 am, no matter who turns it on.
  : While it is between 22:30 and 06:00, keep the coffee maker off.
  ? Coffee maker on at 6:10 am Monday through Friday, and on the weekend let's make it 7:45.
  : At 06:10, if it is a weekday, turn on the Coffee maker. At 07:45, if it is the weekend, turn on the Coffee maker.
  ? Porch light on from sunset till half ten, say.
  : '? unread'
  ? Only start the exhaust fan after the hallway light has been on for three minutes.
  : '? unread'
  ? Turn off the desk lamp ten minutes after the back door opens, if it is dark.
  : 10 minutes after the back door opens, if it is dark, turn off the desk lamp.
  ? When the thermostat is turned above 75 on the dial itself, set it back to 70.
  : When the thermostat goes above 75 by hand, set the thermostat to 70.
