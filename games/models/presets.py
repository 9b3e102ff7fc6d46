from django.db import models

from games.engine.presets import CLASSIC, DESCRIPTIONS, NAMES
from games.models.fields import RulesField


class Preset(models.Model):
    slug = models.SlugField(
        unique=True, help_text="What clients send to choose this preset. It cannot be changed."
    )
    name = models.CharField(max_length=60)
    description = models.TextField(max_length=500, blank=True)
    rules = RulesField()
    retired = models.BooleanField(
        default=False, help_text="Hidden from players. Games that were made from it go on."
    )

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(
                condition=~models.Q(slug=CLASSIC, retired=True),
                name="classic_is_never_retired",
                violation_error_message="Classic is the default preset, so it cannot be retired.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def translatable_name(self) -> str:
        return _as_shipped(self.name, NAMES.get(self.slug))

    @property
    def translatable_description(self) -> str:
        return _as_shipped(self.description, DESCRIPTIONS.get(self.slug))


def _as_shipped(text: str, sentence: str | None) -> str:
    """A built-in preset's `Sentence` has translations. An operator's words stay as they are."""
    return sentence if sentence == text else text
