id: serverless-backfill-disabled
area: backfill
severity: error
family: configuration
tags: [backfill, config]
messages:
  - template: Serverless Backfill is disabled. Use RisingWave cloud at https://cloud.risingwave.com/auth/signup to try this feature
    sites:
      - path: src/frontend/src/handler/create_mv.rs
        line: 275
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: Serverless Backfill is disabled. Use RisingWave cloud at https://cloud.risingwave.com/auth/signup to try this feature
meaning: >-
  The job asks for temporary backfill nodes, and this cluster has no controller to provide them. The
  feature belongs to RisingWave Cloud.
trigger: >-
  With no controller address configured, a job asks for it through
  `cloud.serverless_backfill_enabled` or inherits it from the session's
  `enable_serverless_backfill`.
situations:
  - SQL written for Cloud is run on a self-hosted cluster.
solutions:
  - risk: changes-cluster
    text: >-
      Delete `cloud.serverless_backfill_enabled` from the `WITH` clause, and clear the session
      setting.
    command: SET enable_serverless_backfill = false;
    runs_on: RisingWave
    since: v2.8.0
  - risk: changes-cluster
    text: Delete `cloud.serverless_backfill_enabled` from the `WITH` clause.
    before: v2.8.0
  - risk: changes-cluster
    text: >-
      For extra capacity, add ordinary compute nodes before creating the job and remove them
      afterwards.
related:
  - id: serverless-backfill-with-resource-group
    relation: same-check
provenance: {origin: model-written, verified: true}
