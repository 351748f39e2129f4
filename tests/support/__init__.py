from pathlib import Path

CACHE = Path(__file__).parents[2] / ".pytest_cache" / "kernel"
