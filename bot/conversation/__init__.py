"""What to do about a message or a question, given its thread. No Slack calls."""
