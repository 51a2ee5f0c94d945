id: hummock-cache-fetch-abandoned
area: storage
severity: error
family: recovery
tags: [hummock, recovery, object-store]
symptom: true
messages:
  - template: 'Foyer error: channel closed'
    third_party: foyer
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: Storage error: Hummock error: Foyer error: channel closed
meaning: >-
  A read was waiting for a block to be fetched into the cache, and that fetch ended without a
  result. The reason is not in this message.
trigger: >-
  The cache's fetch of a block or of an SST's metadata fails or is cancelled.
situations:
  - >-
    The object store is failing, or a recovery is stopping the actors.
solutions:
  - risk: read-only
    text: >-
      Look on the same node for an object store error or time-out in the seconds before.
  - risk: read-only
    text: >-
      See whether `Checksum mismatch` follows, and paste that error too if it does.
    unless: {says: [Checksum mismatch]}
known_bugs:
  - {issue: 24508}
related:
  - {id: sst-checksum-mismatch, relation: similar}
  - {id: sst-block-read-failed, relation: similar}
references:
  - title: 'Cache errors after an object store outage'
    url: https://github.com/risingwavelabs/risingwave/issues/24508
provenance: {origin: model-written, verified: true}
