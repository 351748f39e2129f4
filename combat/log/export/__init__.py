"""A whole campaign as one ZIP file. docs/review.md describes the format."""
