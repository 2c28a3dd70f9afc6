"""Other products' wire formats, translated at the edge."""
