"""How the layers above learn what happened, without being imported from here."""

from django.dispatch import Signal

# Sent inside the transaction, with `game`. A receiver's writes commit with the game's.
game_finished = Signal()
# Sent inside the transaction, with `game` and its new `records`, for each change to a table of
# several people of whom one is tied to an app.
tied_table_saved = Signal()
# Sent inside the transaction, with the `game_id` of a locked game whose log has just been packed.
game_packed = Signal()
# Sent inside the transaction, with a new `game` and the `sender_id` of its invitations.
challenged = Signal()
# Sent with `player`, and players `among` whom to look. Answer the ids of any that they may invite.
finding_acquaintances = Signal()
# Sent inside the transaction, with `player`, when their name is changed, reset or erased.
name_changed = Signal()
# Sent inside the transaction, with `player`, on a ban and on its lifting.
ban_changed = Signal()
# Sent inside the transaction, with `player`, once they have resigned their games and while they
# are still tied to their apps.
player_deleted = Signal()
# Sent with a deleted `player`, to remove every copy of their name and of their ids at apps. It
# follows `player_deleted`, and may be sent again later.
player_forgotten = Signal()
# Sent inside the transaction, with the `game_ids` of locked games that are about to be deleted.
removing_games = Signal()
# Sent inside the transaction, under the lock of `player`, with the player whom they have `blocked`.
player_blocked = Signal()
# Sent after the commit, in the process that made the change, with `topics` and `saved`: the game's
# update if followers may be told from it, or else `None`.
game_changed = Signal()
# Sent with `game`, whose seed other games share. Publishing it takes a True, and no other answer.
may_publish_seed = Signal()
