"""What else is known of a case, besides its diagnosis."""
