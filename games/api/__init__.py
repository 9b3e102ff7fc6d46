"""The HTTP API. A view parses, calls one service, and answers.

Serializers check what comes in. What goes out is a msgspec `Struct`, which `schema` also turns
into the OpenAPI description, so the two cannot drift apart.
"""
