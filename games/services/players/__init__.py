"""Who plays: tokens and codes, names, and the apps that sign players in."""
