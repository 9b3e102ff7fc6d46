"""The yardstick: `python -m benchmarks.floor --port N`, with `DATABASE_URL`.

An ordinary DRF and ORM endpoint that looks up a token, locks a row, inserts one, updates one and
returns 2 KB. It plays no game, and has no middleware, validation, logging or metrics.
"""

import hashlib
import sys

import django
import environ
import uvicorn
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection, models, transaction
from django.http import HttpResponse
from django.urls import path
from uvicorn.middleware.wsgi import WSGIMiddleware

settings.configure(
    ALLOWED_HOSTS=["127.0.0.1"],
    DATABASES={"default": environ.Env().db() | {"CONN_MAX_AGE": None}},
    DEFAULT_AUTO_FIELD="django.db.models.BigAutoField",
    ROOT_URLCONF=__name__,
    REST_FRAMEWORK={
        "DEFAULT_AUTHENTICATION_CLASSES": [],
        "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
        "UNAUTHENTICATED_USER": None,
    },
)
django.setup()

from rest_framework.response import Response  # noqa: E402 (it reads the settings)
from rest_framework.views import APIView  # noqa: E402

STATE = {"rows": [{"seat": n, "name": "Brisk Otter", "dice": [4, 2, 5, 3, 4]} for n in range(40)]}


class FloorModel(models.Model):
    class Meta:
        abstract = True
        app_label = "floor"


class Token(FloorModel):
    digest = models.CharField(max_length=64, unique=True)


class Game(FloorModel):
    version = models.IntegerField(default=0)
    state = models.JSONField()


class Move(FloorModel):
    game = models.ForeignKey(Game, models.CASCADE)
    data = models.JSONField()


def digest(header):
    return hashlib.sha256(header.encode()).hexdigest()


class MoveView(APIView):
    def post(self, request, id):
        Token.objects.get(digest=digest(request.headers["Authorization"]))
        with transaction.atomic():
            game = Game.objects.select_for_update().get(id=id)
            Move.objects.create(game=game, data=request.data)
            game.version += 1
            game.save(update_fields=["version"])
        return Response({"version": game.version, **game.state})


urlpatterns = [
    path("games/<int:id>/moves", MoveView.as_view()),
    path("health/ready", lambda request: HttpResponse()),
]

if __name__ == "__main__":
    with connection.schema_editor() as editor:
        for model in (Token, Game, Move):
            editor.create_model(model)
    Token.objects.create(digest=digest("Bearer floor"))
    Game.objects.create(state=STATE)
    application = WSGIMiddleware(get_wsgi_application(), workers=4)
    port = int(sys.argv[-1])
    uvicorn.run(application, port=port, access_log=False, lifespan="off", timeout_keep_alive=600)
