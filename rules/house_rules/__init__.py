"""The settings that a campaign can switch, and the presets of them."""
