category: lists
tests:
- sentences: [add tahini to the grocery list, we're out of tahini put it on the shopping list]
  expect_changes:
    todo.groceries:
      state: '4'
      attributes:
        todo_items: [oat milk, eggs, dish soap, tahini]
- sentences: [add limes and cilantro to groceries]
  expect_changes:
    todo.groceries:
      state: '5'
      attributes:
        todo_items: [oat milk, eggs, dish soap, limes, cilantro]
- sentences: [I got the eggs cross them off the grocery list]
  expect_changes:
    todo.groceries:
      state: '2'
      attributes:
        todo_items: [oat milk, dish soap]
- sentences: [put change furnace filter on the chores list]
  expect_changes:
    todo.chores:
      state: '3'
      attributes:
        todo_items: [descale kettle, take out recycling, change furnace filter]
- sentences: [mark take out recycling as done]
  expect_changes:
    todo.chores:
      state: '1'
      attributes:
        todo_items: [descale kettle]
