"""An answer as sections, decided once. Slack and the terminal only render them."""
