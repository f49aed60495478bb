"""The ways that a request is turned down. A refusal always means that nothing changed."""


class Refusal(Exception):
    """Its text is shown to the player, so it names the cause and holds no secret."""


class BadInput(Refusal):
    """What was sent makes no sense."""


class NotNow(Refusal):
    """What was sent makes sense, but not as things stand."""
