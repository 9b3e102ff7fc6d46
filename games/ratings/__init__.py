"""The rating formula, and the computers' ratings. `services.ratings` stores them."""
