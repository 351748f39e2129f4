"""The admin's pages for logs. Importing them registers them."""

from combat.admin import campaigns, events

__all__ = ["campaigns", "events"]
