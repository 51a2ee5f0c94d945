id: serverless-backfill-with-resource-group
area: backfill
severity: error
family: invalid-statement
tags: [backfill, config]
messages:
  - template: Please do not specify serverless backfilling and resource group together
    sites:
      - path: src/frontend/src/handler/create_mv.rs
        line: 263
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: Please do not specify serverless backfilling and resource group together
meaning: >-
  The statement says where the job should run in two ways. Serverless backfill provisions a resource
  group of its own, so it cannot also use one that you name.
trigger: >-
  The `WITH` clause has `resource_group` and sets `cloud.serverless_backfill_enabled` to true.
situations:
  - A shared template adds one option to a statement that already has the other.
solutions:
  - risk: read-only
    text: Keep `resource_group` if the job must live on particular nodes.
  - risk: read-only
    text: >-
      Keep only `cloud.serverless_backfill_enabled` if you just need capacity for the backfill.
provenance: {origin: model-written, verified: true}
