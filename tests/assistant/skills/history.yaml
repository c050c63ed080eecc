# Asked in the kitchen at 20:00 on Wednesday 6 January 2027, of the past that `test_history.py` records.
# Each key is a part of the reply to each of its questions.
The Living Room TV was on for 2 hours and 30 minutes yesterday.:
  - How long was the TV on yesterday?
  - for how many hours was the television on yesterday
  - how much TV did we watch yesterday
  - yesterday, how long did we have the TV on
  - can you tell me how long the TV was on yesterday
  - what was the run time of the TV yesterday
  - how long was the TV left on for yesterday in total
The Living Room TV was on for 1 hour today.: [how long has the TV been on today]
The Living Room TV is off now. It was last on for 1 hour, until today at 10:00 AM.: [how long was the TV on]
The Porch light was on for 1 hour today.: [how long was the porch light on today]
The Porch light wasn't on at all this afternoon.: [how long was the porch light on this afternoon]
The Kitchen window opened 3 times today.:
  - how many times did the kitchen window open
  - how often has the kitchen window been opened today
  - how many times did we open the kitchen window today
  - number of times the kitchen window was opened today
The Kitchen window opened 0 times yesterday.: [how often did the kitchen window open yesterday]
The Kitchen window was open for 30 minutes today. It wasn't reporting for 2 hours: [how long was the kitchen window open today]
The Hall motion was triggered once today.: [how many times was there motion in the hall today, how often did the hall motion go off today]
The Downstairs thermostat was heating for 2 hours today.: [how long was the downstairs heating on today]
The Hall motion was triggered for 1 minute today.: [how long was the hall occupied today]
Yes, the Living Room TV was on at 8 PM yesterday.: [was the TV on at 8 pm yesterday]
No, the Living Room TV wasn't on at 11 PM yesterday.: [was the TV on yesterday at 11 pm]
Yes, the Porch light was on for 2 hours last night.: [was the porch light left on last night]
No, the Kitchen window wasn't open at all yesterday.: [was the kitchen window open yesterday]
The Living Room TV was on for 1 hour between: [how long was the TV on between 7 and 8 pm yesterday]
Helen was away for 8 hours yesterday.: [how long was Helen out yesterday]
My records of that only begin on Monday at 12:00 PM.: [how long was the TV on this week]
I have no record of the Living Room TV last week.: [how long was the TV on last week]
The lowest for the Kitchen temperature yesterday was 16 degrees, at 4:00 AM.:
  - what was the lowest temperature in the kitchen yesterday
  - how cold did it get in the kitchen yesterday
  - how cold did the kitchen get yesterday
  - minimum kitchen temperature yesterday
  - how low did the temperature go in here yesterday
The highest for the Kitchen temperature yesterday was 24 degrees, at 12:00 PM.:
  - what was the warmest it got in the kitchen yesterday
  - what was the peak temperature yesterday in the kitchen
The average for the Kitchen temperature yesterday was 20.7 degrees.: [what was the average temperature in the kitchen yesterday]
The Kitchen temperature was between 16 degrees and 24 degrees yesterday.: [how warm was it in the kitchen yesterday]
The Kitchen temperature was 16 degrees: [what was the temperature in the kitchen yesterday at 5 am]
The lowest for the temperature outside last night was -3 degrees: [how cold did it get last night, what was the lowest temperature last night, what was the low last night]
The highest for the Kitchen temperature in December was 31 degrees, on 10 December between 3:00 PM and 4:00 PM.:
  - what was the highest temperature in the kitchen in December
The house used 31.2 kilowatt hours yesterday.:
  - how much electricity did we use yesterday
  - how many kilowatt hours did the house use yesterday
  - what was our energy consumption yesterday
  - "what was yesterday's electricity usage"
  - how much power did we go through yesterday
The house has used 26 kilowatt hours today.: [how much energy have we used today, how much electricity have I used so far today]
The house used 24 kilowatt hours from the grid yesterday.: [how much did we import yesterday, how much electricity did we buy yesterday]
The house sent 4.8 kilowatt hours to the grid yesterday.: [how much did we export yesterday]
The solar panels made 12 kilowatt hours yesterday.:
  - how much did the solar panels make yesterday
  - how much solar did we generate yesterday
  - what was the solar production yesterday
The house used 2.4 cubic metres of gas yesterday.: [how much gas did we use yesterday]
Electricity from the grid cost £7.20 yesterday.:
  - how much did we spend on electricity yesterday
  - what did our electricity cost yesterday
  - what was the cost of electricity yesterday
The energy dashboard has no price for that.: [how much did the gas cost yesterday]
The energy dashboard has no meter for water.: [how much water did we use yesterday]
My records of that only begin on Friday at 12:00 AM.: [how much electricity did we use in the last 30 days]
I have no record of that in November.: [how much electricity did we use in November]
The Dishwasher energy counted 2.4 kilowatt hours yesterday: [how much energy did the dishwasher use yesterday, how much did the dishwasher use yesterday]
about £0.72: [what did the dishwasher cost to run yesterday]
the most yesterday went to the Dishwasher energy at 2.4 kilowatt hours: [which device used the most energy yesterday]
Sorry:
  - how long was the Titanic at sea
  - how much money did we make last month
  - how many times did Brazil win last year
