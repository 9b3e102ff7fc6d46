"""The forms of an app's pages: safe to send twice, and never showing a URL's password."""

import re
import secrets
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.models import App
from games.services.players import apps

# What follows the user's name, or with no password the name itself, which is then a token.
_PASSWORD = re.compile(r"(?:[^/@]*//)?(?:[^/?#:]*:)?([^/?#]*)@")
_KEPT, _LOST = "****", "TYPE-IT-AGAIN"


def masked(url: str, mask: str = _KEPT) -> str:
    found = _PASSWORD.match(url)
    return url[: found.start(1)] + mask + url[found.end(1) :] if found else url


def secrets_for(request: HttpRequest, subject: object) -> apps.Secrets:
    """The same ones whenever this session sends this form, so a repeat can show them again.

    Only the browser holds the nonce, so nothing that is stored gives the key away.
    """
    nonce = request.POST.get("nonce") or _new_nonce()
    asked = repr((request.session.session_key, nonce, subject))
    return apps.new_secrets(salted_hmac(__name__, asked, algorithm="sha512").digest())


def _new_nonce() -> str:
    return secrets.token_urlsafe(32)


def _password(url: str) -> str | None:
    found = _PASSWORD.match(url)
    return found[1] if found else None


class MaskedURLField(forms.CharField):
    def bound_data(self, data: Any, initial: Any) -> str:
        """A refused form must not look as if it still held a new password."""
        return masked(data or "", _KEPT if _password(data or "") == _KEPT else _LOST)


class AppForm(forms.ModelForm[App]):
    class Meta:
        model = App
        fields = ["name", "webhook_url"]
        field_classes = {"webhook_url": MaskedURLField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["webhook_url"] = masked(self.instance.webhook_url)

    def clean_webhook_url(self) -> str:
        url: str = self.cleaned_data["webhook_url"]
        typed, stored = _password(url), _password(self.instance.webhook_url)
        if typed == _KEPT and stored is not None:
            return masked(url, stored)
        if typed in (_KEPT, _LOST):
            raise forms.ValidationError(f"Put the password in place of {typed}.")
        return url


class NewAppForm(AppForm):
    nonce = forms.CharField(widget=forms.HiddenInput, initial=_new_nonce, required=False)


class ReplacementForm(forms.Form):
    nonce = forms.CharField(widget=forms.HiddenInput, initial=_new_nonce, required=False)
    # Which secret the operator meant to replace.
    seen = forms.CharField(widget=forms.HiddenInput, required=False)


class SecretReplacementForm(ReplacementForm):
    revoke = forms.BooleanField(label="Revoke the old one at once", required=False)
