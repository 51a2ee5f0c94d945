"""Tables as psql and other clients print them, whatever they hold."""
