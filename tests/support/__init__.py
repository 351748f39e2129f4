from platformdirs import user_cache_path

CACHE = user_cache_path("fleshwound-tests", appauthor=False)
