"""Turns Messages into text, at the exits: the API, sockets, downloads and the command line."""
