"""What traits, techniques and conditions are made of, and how it is added up."""
