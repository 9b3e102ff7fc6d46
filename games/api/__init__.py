"""The HTTP API. Each module here has the endpoints of one feature.

A view parses, calls one service, and answers.

Serializers check what comes in. What goes out is a msgspec `Struct`, which `openapi` also turns
into the OpenAPI description, so the two cannot drift apart.
"""
