"""The rules of play, a folder for each topic. `registry.py` lists them."""
