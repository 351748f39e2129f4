"""The admin's pages for logs, simulations and users. Importing them registers them."""

from combat.admin import campaigns, events, simulations, users

__all__ = ["campaigns", "events", "simulations", "users"]
