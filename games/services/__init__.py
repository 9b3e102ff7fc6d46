"""Every write, one transaction each.

Rows are always locked in this order, so that two requests cannot deadlock: a player, then
games from the oldest, then whatever the receivers of `signals` touch.
"""
