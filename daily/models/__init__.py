from daily.models.days import AddressMark, Attempt, DailySettings, Day, Tally
from daily.models.leagues import League, Membership

__all__ = ["AddressMark", "Attempt", "DailySettings", "Day", "League", "Membership", "Tally"]
