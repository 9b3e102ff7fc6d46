import uuid

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Now
from django.utils import timezone

from games import names
from games.models.fields import CodePointTextField
from games.names import blocklist

MAX_WORD_LENGTH = 100


class Player(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Null once the player is deleted. The bare row stays, so that seats and results do.
    name = models.CharField(max_length=names.MAX_CODE_POINTS, null=True)  # noqa: DJ001
    folded_name = CodePointTextField(editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    # Their first request on the last UTC day that they made one.
    seen_at = models.DateTimeField(default=timezone.now, db_default=Now(), editable=False)
    banned_at = models.DateTimeField(null=True, blank=True, editable=False)
    # Whether it has a `Tie`. Kept here so that a move knows from the rows that it reads anyway.
    tied = models.BooleanField(default=False, db_default=False, editable=False)

    class Meta:
        indexes = [
            models.Index(fields=["folded_name", "id"], name="players_by_name"),
            models.Index(fields=["created_at", "id"], name="players_by_age"),
            models.Index(
                fields=["created_at", "id"],
                condition=models.Q(banned_at__isnull=False),
                name="banned_players",
            ),
            models.Index(
                fields=["seen_at"],
                condition=models.Q(name__isnull=False, tied=False),
                name="players_to_prune",
            ),
        ]
        permissions = [
            ("moderate_player", "Can ban, unban and rename a player"),
            ("handle_personal_data", "Can export and erase a player"),
        ]

    def __str__(self) -> str:
        return self.name or "(deleted player)"

    def set_name(self, name: str | None) -> None:
        self.name, self.folded_name = name, names.fold(name or "")


class Erasure(models.Model):
    """A deleted player whose traces are to be looked for once more."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"The erasure of {self.pk}"


class Token(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    # The app that made it, and so vouches for it.
    app = models.ForeignKey("App", models.CASCADE, null=True, related_name="+", db_index=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["app"], condition=models.Q(app__isnull=False), name="tokens_of_app"
            )
        ]

    def __str__(self) -> str:
        return f"A token of {self.player_id}"


class LinkCode(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="link_codes")
    expires_at = models.DateTimeField(db_index=True)
    # A digest of the `Idempotency-Key` that used it. One that is used without a key is deleted.
    spent_by = models.CharField(max_length=64, blank=True, db_default="")

    def __str__(self) -> str:
        return f"A link code of {self.player_id}"


class RecoveryCode(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return f"The recovery code of {self.pk}"


class BlockedWord(models.Model):
    word = models.CharField(
        max_length=MAX_WORD_LENGTH,
        unique=True,
        help_text="One word or phrase, with no wildcards. "
        "Joined, spaced, stretched and look-alike spellings are caught too.",
    )
    anywhere = models.BooleanField(
        "match anywhere",
        default=False,
        db_default=False,
        help_text="Even inside other words. Ticked for “ass”, it would refuse Cassidy.",
    )

    class Meta:
        ordering = ["word"]

    def __str__(self) -> str:
        return self.word

    def clean(self) -> None:
        try:
            self.word = blocklist.as_stored(self.word)
        except ValueError as error:
            raise ValidationError(str(error)) from None
        # Folding can lengthen text, and the field has only checked what was typed.
        if len(self.word) > MAX_WORD_LENGTH:
            raise ValidationError("That phrase is too long.")
