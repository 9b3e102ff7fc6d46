from typing import TYPE_CHECKING, Any

import msgspec
from django import forms
from django.utils.text import capfirst

from games.admin.formatting import GAME_NAMES
from games.engine.options import Option
from games.engine.rules import GAMES, OPTIONS, InvalidRules, StandardRules, amend
from games.models import Preset
from games.names import likeness


def _field(option: Option) -> forms.Field:
    about = option.about
    words: dict[str, Any] = {"label": capfirst(option.label), "help_text": about.help}
    if about.needs:
        words["help_text"] += f" It has no effect without {capfirst(OPTIONS[about.needs].label)}."
    if option.numbers:
        # A menu, so that an option which is out of sight can never hold a bad value.
        return forms.TypedChoiceField(choices=[(n, n) for n in option.numbers], coerce=int, **words)
    if option.choices:
        choices = {
            value: f"{capfirst(value.replace('_', ' '))}: {about.values[value]}"
            for value in option.choices
        }
        return forms.ChoiceField(choices=choices, widget=forms.RadioSelect, **words)
    return forms.BooleanField(required=False, **words)


if TYPE_CHECKING:
    _Options = forms.ModelForm[Preset]
else:
    _Options = type("Options", (forms.ModelForm,), {n: _field(o) for n, o in OPTIONS.items()})


class PresetForm(_Options):
    """A field for each option of each game, under the engine's own name for it."""

    game = forms.ChoiceField(
        choices=GAME_NAMES,
        widget=forms.RadioSelect,
        help_text="Standard bids on all the dice in play. In a poker duel two seats claim poker "
        "hands, each from its own dice. In one set, a single cup goes round the table.",
    )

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
        # A form from a release that lacked an option keeps it. An absent switch is just unticked.
        for name in OPTIONS:
            if self.is_bound and self.fields[name].required and name not in self.data:
                self.fields[name].disabled = True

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
