"""One module for each subcommand, where Django looks for them."""
