# Model-labelled. Requests for the townhouse that the grammar declines, in the yardstick's format.
category: model
tests:
  - {sentences: ["What is the capital of Australia?"], expect_response: [Canberra]}
  - {sentences: ["How many legs does a spider have?"], expect_response: [eight, "8"]}
  - {sentences: ["Who wrote Pride and Prejudice?"], expect_response: [Austen]}
  - {sentences: ["How do you say thank you in French?"], expect_response: [merci]}
  - {sentences: ["Which planet is closest to the sun?"], expect_response: [Mercury]}
  - {sentences: ["Would a T-shirt do for today's weather?"], expect_response: [rain, "8", cold]}
  - {sentences: ["Should I buy a new battery for the smoke alarm or the front door first?"], expect_response: [smoke alarm]}
  - {sentences: ["Would a burglar need a key for the back door?"], expect_response: [unlocked]}
  - sentences: ["What would happen if you unlocked the front door?"]
    reject_response: [do you want me to, unlocked the]
  - sentences: ["My neighbour told me to turn off the pond pump"]
    reject_response: [turned off]
  - sentences: ["Get the coffee machine brewing"]
    expect_changes: {switch.coffee_machine: {state: "on"}}
  - sentences: ["Snuff out that floor lamp, I beg you"]
    expect_changes: {light.floor_lamp: {state: "off"}}
  - sentences: ["The porch could do with some illumination"]
    expect_changes: {light.porch: {state: "on"}}
  - sentences: ["Make the back door burglar-proof"]
    expect_changes: {lock.back_door: {state: locked}}
  - sentences: ["Stop the neighbours gawping in past the curtains"]
    speaker_area: living_room
    expect_changes: {cover.living_room_curtains: {state: closed}}
  - sentences: ["Have the upstairs thermostat aim for 19"]
    expect_changes: {climate.upstairs: {attributes: {temperature: 19}}}
  - sentences: ["Unleash Dusty on the floors"]
    expect_changes: {vacuum.dusty: {state: cleaning}}
  - sentences: ["Scribble crumpets onto the shopping list"]
    expect_changes: {todo.shopping: {state: "4", attributes: {todo_items: [teabags, marmite, bin bags, crumpets]}}}
  - sentences: ["I want my towels toasty, see to the towel rail"]
    expect_changes: {switch.towel_rail: {state: "on"}}
  - sentences: ["Turn off the landing light and tell me the capital of Spain"]
    expect_changes: {light.landing: {state: "off"}}
    expect_response: [Madrid]
