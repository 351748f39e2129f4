"""What injury and fatigue do to someone, and how he recovers."""
