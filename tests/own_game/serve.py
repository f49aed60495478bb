"""The `hijinks` command, with one more entry in the list of games and no other change."""

from gevent import monkey

monkey.patch_all()

from hijinks.server import app, cli  # noqa: E402
from tests.own_game.lowball import MANUAL  # noqa: E402

app.MANUALS.append(MANUAL)
app.GAMES.update({rules.id: rules for rules in MANUAL.games})
cli.main()
