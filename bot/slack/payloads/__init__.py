"""The door: Slack's payloads become typed values here, and nowhere else."""
