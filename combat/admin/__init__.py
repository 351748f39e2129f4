"""The admin's pages for logs and simulations. Importing them registers them."""

from combat.admin import campaigns, events, simulations

__all__ = ["campaigns", "events", "simulations"]
