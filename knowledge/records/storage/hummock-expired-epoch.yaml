id: hummock-expired-epoch
area: storage
severity: error
family: not-found
tags: [hummock, batch]
messages:
  - template: 'Expired Epoch: watermark {safe_epoch}, epoch {epoch}'
    sites:
      - path: src/storage/src/hummock/error.rs
        line: 51
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  ERROR: Failed to run the query: Storage error: Hummock error: Expired Epoch: watermark 6900000131072000, epoch 6900000065536000
meaning: >-
  A read asked for a snapshot older than the oldest one that compaction still preserves. The
  snapshot should have been pinned for as long as it was in use. This check belongs to older
  releases and is gone in v3.0.3.
trigger: A query's epoch is below the table's safe epoch when it reaches storage.
situations:
  - A query raced with compaction, as seen right after a backfill.
solutions:
  - risk: read-only
    text: Run the query again in a new session or transaction, which takes a fresh snapshot.
  - risk: interrupts
    text: If it keeps coming back, upgrade, one minor release at a time.
known_bugs:
  - issue: 5711
  - issue: 6979
  - issue: 17965
provenance: {origin: model-written, verified: true}
