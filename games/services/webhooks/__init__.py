"""Telling apps what happened.

`notices` stores one, in one of the `shapes`, with the change that causes it. `deliveries` is their
queue, `pacing` says when to try, the `dispatcher` works through it, and `sending` makes one signed
request. `endpoints` has what an operator may change.
"""
