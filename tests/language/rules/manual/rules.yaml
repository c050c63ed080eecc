house: {people: [Alex, Sam], zones: [Work], tags: {Pill Box: pills}}
