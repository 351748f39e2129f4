"""What is to be simulated: the file, its fighters and their tactics, and its variants."""
