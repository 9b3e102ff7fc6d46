"""How the layers above learn what happened, without being imported from here."""

from django.dispatch import Signal

# Sent inside the transaction, with `game`. A receiver's writes commit with the game's.
game_finished = Signal()
# Sent inside the transaction, with `game` and its new `records`, for each change to a table of
# several people of whom one is tied to an app.
tied_table_saved = Signal()
# Sent inside the transaction, with `player`, on a ban and on its lifting.
ban_changed = Signal()
# Sent inside the transaction, with `player`, once they have resigned their games.
player_deleted = Signal()
# Sent after the commit, with `topics`, in the process that made the change.
game_changed = Signal()
# Sent with `game`, whose seed other games share. It is published once every receiver says True.
may_publish_seed = Signal()
