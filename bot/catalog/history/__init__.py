"""RisingWave's release history: what each change did, and which releases have it."""
