"""A whole server as one ZIP file, the same for either database. See docs/backups.md."""
