id: actor-not-in-info-table
area: barrier
severity: critical
family: broken-invariant
tags: [recovery, exchange, meta]
messages:
  - template: actor {actor_id} not found in info table
    sites:
      - path: src/stream/src/task/mod.rs
        line: 185
        commit: d6e98acc5c1faf815855a313e2464d9a4876ff4f
        release: v2.1.0
example: |
  WARN bootstrap_recovery:recovery_attempt: risingwave_meta::barrier::recovery: build_actors failed error=merged RPC Error, in worker node 2: gRPC request to stream service failed: Internal error: actor 2077 not found in info table
meaning: >-
  A compute node must connect an actor to a peer whose address it was never given. If that repeats
  in every recovery, the stored graph probably has an edge to an actor that no longer exists. The
  message is from releases older than v3.0.3.
trigger: An actor's inputs or outputs are wired up, at creation or in a recovery.
situations:
  - >-
    A `CREATE SINK ... INTO` failed during its backfill and left the target table pointing at the
    removed sink.
  - >-
    A `CREATE SINK ... INTO` can itself fail this way.
solutions:
  - risk: read-only
    text: >-
      Check whether the catalog knows the actor. In a recovery loop, an empty result suggests a
      dangling edge.
    command: SELECT * FROM rw_catalog.rw_actors WHERE actor_id = <actor_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Look in the meta log for the last failed or cancelled DDL before the loop began, and the table
      that it wrote into.
  - risk: destructive
    text: >-
      If recovery keeps failing, drop the table that the last failed or cancelled DDL wrote into,
      and rebuild it.
    loses: The table's rows, with its dependants and incoming sinks.
known_bugs:
  - issue: 14904
  - issue: 17944
  - issue: 18668
provenance: {origin: model-written, verified: true}
