id: exchange-channel-already-taken
area: barrier
severity: critical
family: broken-invariant
tags: [recovery, exchange]
messages:
  - template: receiver for {actor_ids} has already been taken
    sites:
      - path: src/stream/src/task/mod.rs
        line: 186
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
  - template: sender for {actor_ids} has already been taken
    sites:
      - path: src/stream/src/task/mod.rs
        line: 179
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=902 error=receiver for (871, 902) has already been taken
meaning: >-
  The channel between two actors was claimed twice on one compute node. Each end can be taken only
  once, so the second claimant fails and recovery starts over. The pair is the upstream and the
  downstream actor.
trigger: Actors are built or connect to each other during a recovery, job creation or scaling.
situations:
  - A fault in how an older release wires actors together.
solutions:
  - risk: read-only
    text: Note whether the same pair recurs, and save the meta and compute logs.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Restart the meta node and the compute nodes, which clears the channels held in memory, and
      plan an upgrade. A foreground `CREATE` under way has to be submitted again.
known_bugs:
  - issue: 20544
related:
  - id: actor-not-in-info-table
    relation: similar
provenance: {origin: model-written, verified: true}
