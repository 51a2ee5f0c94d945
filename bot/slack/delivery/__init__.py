"""Getting each reply posted exactly once. It knows nothing of what is said."""
