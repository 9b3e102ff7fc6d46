"""What the days to come are dealt from: the daily settings, and the preset that they name.

A day that has begun is dealt before either is saved. With no worker running it may not have
been yet, and a change must not reach back to it.
"""

from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from daily.models import DailySettings
from daily.models.days import DEALS
from daily.services import dealing
from games.admin import formatting, presets
from games.admin.changes import LoggingAdmin
from games.bots import LEVELS
from games.engine.rules import MAX_SEATS, InvalidRules, check_seats
from games.models import Preset

_SEATS = [f"seat_{number}" for number in range(1, MAX_SEATS)]
_ONE_CUP = "That game has only one cup, so its days are dealt shared."


def _seat() -> forms.Field:
    levels = [(level, level.capitalize()) for level in LEVELS]
    return forms.ChoiceField(choices=[("", "Nobody"), *levels], required=False)


class DailySettingsForm(forms.ModelForm[DailySettings]):
    seat_1, seat_2, seat_3, seat_4, seat_5 = (_seat() for _ in _SEATS)

    preset = forms.ModelChoiceField(
        Preset.objects.none(),
        empty_label=None,
        help_text="A change applies from tomorrow. Days already dealt stay as they are.",
    )
    deal = forms.ChoiceField(
        choices=DEALS.items(),
        widget=forms.RadioSelect,
        help_text="Shared: every die is the same for everybody, so a second token can scout them. "
        "Own cup: only the opening roll and the player's own dice are, so scouting gains nothing.",
    )

    class Meta:
        model = DailySettings
        fields = ["preset", "deal"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = dict(zip(_SEATS, self.instance.bots, strict=False)) | dict(self.initial)
        # A form from a release that had no deals keeps the deal as it is.
        if self.is_bound and "deal" not in self.data:
            self.fields["deal"].disabled = True
        offered = Preset.objects.filter(Q(retired=False) | Q(id=self.instance.preset_id))
        cast("forms.ModelChoiceField[Preset]", self.fields["preset"]).queryset = offered

    def clean(self) -> None:
        super().clean()
        bots = tuple(level for seat in _SEATS if (level := self.cleaned_data.get(seat)))
        if preset := self.cleaned_data.get("preset"):
            try:
                check_seats(preset.rules, 1 + len(bots))
            except InvalidRules as error:
                raise forms.ValidationError(f"{error.detail} The player takes one.") from None
        self.instance.bots = bots


@admin.register(DailySettings)
class DailySettingsAdmin(LoggingAdmin[DailySettings]):
    form = DailySettingsForm

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one row, so its form stands in for the list."""
        return self.change_view(request, "1")

    def get_fieldsets(self, request: HttpRequest, obj: DailySettings | None = None) -> Any:
        if not self.has_change_permission(request):
            return [(None, {"fields": ["preset", "deal", "opponents"]})]
        about = "The player has seat 0. Seats left to nobody are dropped."
        bots = {"fields": _SEATS, "description": about}
        return [(None, {"fields": ["preset", "deal"]}), ("Bots", bots)]

    def save_model(self, request: HttpRequest, obj: DailySettings, *args: Any) -> None:
        dealing.deal_missing()
        super().save_model(request, obj, *args)
        if obj.possible_deal != obj.deal:
            self.message_user(request, _ONE_CUP, messages.WARNING)

    @admin.display(description="bots")
    def opponents(self, plan: DailySettings) -> str:
        return formatting.bots(plan.bots)


admin.site.unregister(Preset)


@admin.register(Preset)
class PresetAdmin(presets.PresetAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Preset | None = None) -> bool:
        in_use = obj is not None and DailySettings.objects.filter(preset=obj).exists()
        return not in_use and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Preset, *args: Any) -> None:
        dealing.deal_missing()
        super().save_model(request, obj, *args)
        if plan := DailySettings.objects.filter(preset=obj).first():
            self.message_user(request, _effect_on_daily_game(obj, plan), messages.WARNING)


def _effect_on_daily_game(preset: Preset, plan: DailySettings) -> str:
    notes = ["The daily game uses this preset, so it follows these rules from tomorrow."]
    if preset.retired:
        notes.append("Retiring it does not stop that: choose another in the daily settings.")
    if (seated := plan.seated_bots) != plan.bots:
        notes.append(
            f"Its table is too small for all the bots: only {formatting.bots(seated)} plays."
        )
    if plan.possible_deal != plan.deal:
        notes.append(_ONE_CUP)
    return " ".join(notes)
