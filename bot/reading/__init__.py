"""The one way in: bytes to text (`files`), exports to plain lines (`exports`), lines to entries."""
