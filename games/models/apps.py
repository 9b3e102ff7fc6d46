"""Apps, and what they are told. These have no permissions, so only a superuser sees them."""

from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from games.models.games import Game, time_ordered_id
from games.models.players import Player

MAX_EXTERNAL_ID_LENGTH = 128
MAX_FAILURE_LENGTH = 200


def validate_webhook_url(url: str) -> None:
    """Django's own validator refuses a bare host name, such as a container's."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in url or not url.isprintable():
        raise ValidationError("Give an http or https URL, such as https://bot.example/dice.")


class AppManager(models.Manager["App"]):
    def listening(self) -> models.QuerySet["App"]:
        return self.filter(turned_off_at=None).exclude(webhook_url="")


class App(models.Model):
    """The operator's own server, which signs players in and hears of their games."""

    name = models.CharField(max_length=100, unique=True)
    key_digest = models.CharField(max_length=64, unique=True, editable=False)
    webhook_url = models.CharField(
        "webhook URL",
        max_length=2000,
        blank=True,
        validators=[validate_webhook_url],
        help_text="Where notices are posted. With none, the app is told nothing.",
    )
    # Not hashed, since every notice is signed with it.
    webhook_secret = models.CharField(max_length=100, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    # How its tries have gone, which outlasts the notices themselves.
    deliveries = models.PositiveBigIntegerField(default=0, editable=False)
    delivered_at = models.DateTimeField("last delivery", null=True, editable=False)
    failures = models.PositiveBigIntegerField("failed tries", default=0, editable=False)
    failed_at = models.DateTimeField(null=True, editable=False)
    failure = models.CharField(max_length=MAX_FAILURE_LENGTH, editable=False)
    failures_in_a_row = models.PositiveBigIntegerField(default=0, db_default=0, editable=False)
    # Nothing is posted until then. It stays set, and in the past, until a try succeeds.
    paused_until = models.DateTimeField(null=True, editable=False)
    # When it answered 410. It is told nothing until an operator turns it on.
    turned_off_at = models.DateTimeField(null=True, editable=False)

    objects = AppManager()

    class Meta:
        default_permissions = ()
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class OldSecret(models.Model):
    """A replaced webhook secret, which signs beside the new one while the app changes over."""

    app = models.ForeignKey(App, models.CASCADE, related_name="old_secrets")
    secret = models.CharField(max_length=100)
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"An old secret of app {self.app_id}"


class Tie(models.Model):
    """Which player one of an app's own users is."""

    app = models.ForeignKey(App, models.CASCADE, related_name="ties", db_index=False)
    external_id = models.CharField(max_length=MAX_EXTERNAL_ID_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="ties", db_index=False)
    # Of the link code that made it, if one did, so that a request can be repeated.
    code_digest = models.CharField(max_length=64, blank=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["app", "external_id"], name="one_player_per_id"),
            models.UniqueConstraint(fields=["player", "app"], name="one_id_per_player"),
        ]

    def __str__(self) -> str:
        return f"A tie of {self.player_id}"


class Notice(models.Model):
    """A webhook that its app has not yet accepted."""

    id = models.UUIDField(primary_key=True, default=time_ordered_id, editable=False)
    # No constraint: a move must neither wait on an app's row nor fail because it has just gone.
    app = models.ForeignKey(
        App, models.CASCADE, related_name="notices", db_index=False, db_constraint=False
    )
    type = models.CharField(max_length=50)
    body = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    # For a notice that is worth sending only during one turn of a game.
    game_id = models.UUIDField(null=True)
    turn = models.CharField(max_length=20, blank=True)

    # Its next try or, during one, when that counts as lost. Null once it has been given up.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    tries = models.PositiveIntegerField(default=0)
    failure = models.CharField("last failure", max_length=MAX_FAILURE_LENGTH, blank=True)

    class Meta:
        default_permissions = ()
        verbose_name = "undelivered notice"
        indexes = [
            models.Index(fields=["app", "due_at"], name="notices_due"),
            models.Index(fields=["created_at", "id"], name="notices_by_age"),
        ]

    def __str__(self) -> str:
        return self.webhook_id

    @property
    def webhook_id(self) -> str:
        return f"msg_{self.id.hex}"


class Feed(models.Model):
    """The last position given to one of an app's results. Whoever gives more locks this row."""

    app = models.OneToOneField(App, models.CASCADE, primary_key=True, related_name="+")
    position = models.PositiveBigIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The feed of app {self.pk}"


class FeedEntry(models.Model):
    """A finished game in an app's feed of results."""

    # No constraint, as for a notice. A deleted app's entries, which may be millions, just expire.
    app = models.ForeignKey(
        App, models.DO_NOTHING, related_name="feed_entries", db_index=False, db_constraint=False
    )
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    entered_at = models.DateTimeField(default=timezone.now, db_index=True)
    # Null until the app reads this far.
    position = models.PositiveBigIntegerField(null=True)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["app", "position", "id"], name="feed_in_order")]

    def __str__(self) -> str:
        return f"The result of {self.game_id}"
