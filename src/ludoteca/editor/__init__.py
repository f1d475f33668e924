"""The card editor: a card's form, changes to a sheet, their history, and the lab's answers in plain words."""
