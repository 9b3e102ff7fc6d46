"""Every write, one transaction each.

Rows are always locked in this order, so that two requests cannot deadlock: a player, a pool
of matches, games from the oldest, ratings, then whatever the receivers of `signals` touch.
"""
