# Model-labelled. Each rule, and its reading in a home of tests/cases; "?" is a question, with its kind.
style: loose ends
home: rules
rules:
  ? On Saturday nights turn the porch light on at sunset and off at 1 am.
  : At sunset, if it is Saturday, turn on the porch light. At 01:00, if it is Sunday, turn off the porch light.
  ? 'Porch light turned on after 11 pm: set it to 10%.'
  : When the Porch light turns on, if it is between 23:00 and 06:00, set the Porch light to 10%.
  ? Kitchen light switched on after 11 pm, make it 10%.
  : When the Kitchen light turns on, if it is between 23:00 and 06:00, set the Kitchen light to 10%.
  ? Turn off the porch light at 11 pm unless I'm on call.
  : '? unread'
  ? When the back door opens, tell whoever is home. If nobody is home, tell me.
  : When the back door opens, tell whoever is home. When the back door opens, if everyone is away from home, tell me.
  ? Parcel not here by 5 pm, tell me.
  : '? who'
  ? Were the moat to overflow, tell Marcus.
  : '? unread'
  ? For such time as the drawbridge is raised, turn on the porch light when the back door opens.
  : '? unread'
  ? Turn on the porch light at sunset, weather permitting.
  : '? missing'
  ? Turn on the porch light at sunset, should the drawbridge be raised.
  : '? missing'
  ? Turn on the porch light at sunset, for so long as the drawbridge is raised.
  : '? missing'
  ? Marcus abroad, turn on the porch light at sunset.
  : '? unread'
  ? Ten minutes before the bus comes, tell Marcus to get ready.
  : '? unread'
  ? When the back door opens, starting at whatever the dial says, turn on the porch light.
  : '? missing'
  ? When the back door opens, turn on the porch light and tell me. If the garage door opens, nothing needs doing.
  : '? unread'
  ? When the back door opens, tell Ellie and myself.
  : When the back door opens, tell Ellie and me.
  ? When the back door opens, tell Ellie and yourself.
  : '? unread'
  ? When the back door opens, tell Ellie as well as her brother.
  : '? unread'
  ? When the thermostat comes off heat, turn on the porch light.
  : When the thermostat is not “heat”, turn on the porch light.
  ? When the back door opens, tell me. Only after 6 pm, and not in curling iron.
  : '? unread'
