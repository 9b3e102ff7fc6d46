"""The rules of Liar's Dice: a table and a move in, a new table and events out.

Nothing here touches Django, a clock or a random source, and no value is ever mutated.
Start reading at `table`.
"""
