"""Quelf. `rules.QUELF` is the way in; each other module holds one part of the rulebook."""
