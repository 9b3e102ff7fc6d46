from typing import Any

import msgspec
from django import forms

from games import likeness
from games.admin.wording import GAME_NAMES
from games.engine.rules import GAMES, MAX_COUNTERS, MAX_DICE, InvalidRules, StandardRules, amend
from games.models import Preset


def _one_of(choices: dict[str, str], help_text: str, label: str | None = None) -> forms.Field:
    return forms.ChoiceField(
        choices=choices, widget=forms.RadioSelect, help_text=help_text, label=label
    )


def _up_to(most: int, help_text: str) -> forms.Field:
    """A menu, so that an option which is out of sight can never hold a bad value."""
    choices = [(number, number) for number in range(1, most + 1)]
    return forms.TypedChoiceField(choices=choices, coerce=int, help_text=help_text)


class PresetForm(forms.ModelForm[Preset]):
    """A field for each option of each game, under the engine's own name for it."""

    game = _one_of(
        GAME_NAMES,
        "Standard bids on all the dice in play. In a poker duel two seats claim poker hands, "
        "each from its own dice. In one set, a single cup goes round the table.",
    )
    dice = _up_to(MAX_DICE, "How many each seat starts with.")
    ladder = _one_of(
        {
            "common": "Common: a higher count of any face, or the same count of a higher face",
            "strict": "Strict: a higher count or a higher face, never both",
            "loose": "Loose: a higher count of the same face, or any count of a higher face",
        },
        "What raises a bid.",
    )
    ones = _one_of(
        {
            "wild": "Wild: they match any face, and nobody bids on them",
            "plain": "Plain: they are the lowest face",
            "dudo": "Dudo: they are wild, and may be bid on at half the count",
        },
        "Dudo cannot go with the loose ladder.",
        label="1s",
    )
    exact_call = forms.BooleanField(
        required=False,
        help_text="A seat may call that the bid is exactly right, to regain a die or lose one.",
    )
    one_die_round = forms.BooleanField(
        required=False,
        label="One-die round",
        help_text="A seat's first fall to one die opens a round with plain 1s, "
        "in which only seats with one die may change the face.",
    )
    show_and_reroll = forms.BooleanField(
        required=False,
        help_text="Before bidding, a seat may lay dice of one face in view and reroll the rest.",
    )
    counters = _up_to(MAX_COUNTERS, "How many lost calls put a seat out.")

    class Meta:
        model = Preset
        fields = ["name", "slug", "description", "retired"]
        widgets = {"description": forms.Textarea({"rows": 3})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        current = self.instance.rules if self.instance.pk else StandardRules()
        options: dict[str, Any] = {}
        for rules in (*GAMES.values(), current):
            options |= msgspec.to_builtins(rules)
        self.initial = options | dict(self.initial)

    def clean_name(self) -> str:
        """Players choose by name. Two that already share one can still have their rules edited."""
        name = str(self.cleaned_data["name"])
        if "name" in self.changed_data:
            for other in Preset.objects.exclude(pk=self.instance.pk):
                if likeness.looks(other.name) & likeness.looks(name):
                    raise forms.ValidationError(f"A preset called “{other.name}” already exists.")
        return name

    def clean_slug(self) -> str:
        return str(self.cleaned_data["slug"]).lower()

    def clean(self) -> None:
        super().clean()
        chosen = self.cleaned_data
        if defaults := GAMES.get(chosen.get("game", "")):
            options = {name: chosen[name] for name in defaults.__struct_fields__ if name in chosen}
            try:
                self.instance.rules = amend(defaults, options)
            except InvalidRules as error:
                self.add_error(error.option, error.detail)
