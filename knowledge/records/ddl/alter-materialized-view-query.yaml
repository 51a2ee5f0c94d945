id: alter-materialized-view-query
area: ddl
severity: error
family: unsupported-operation
tags: [ddl, schema-change]
messages:
  - template: "ALTER MATERIALIZED VIEW AS QUERY"
    sites:
      - path: src/frontend/src/handler/mod.rs
        line: 1191
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "CREATE OR REPLACE VIEW"
    sites:
      - path: src/frontend/src/handler/mod.rs
        line: 643
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Feature is not yet implemented: CREATE OR REPLACE VIEW
meaning: >-
  A view's query cannot be replaced in place, whether or not it is materialized. One way to change
  it is to build a second view and exchange the names.
trigger: >-
  `CREATE OR REPLACE` is used for a view, or `ALTER MATERIALIZED VIEW ... AS` on a release build.
situations:
  - >-
    A deployment tool assumes PostgreSQL's `OR REPLACE`.
solutions:
  - risk: changes-cluster
    text: >-
      Create the new definition under a temporary name, and let any backfill finish.
  - risk: changes-cluster
    text: >-
      Swap the old view with its replacement (`ALTER VIEW` for plain views). Existing dependants
      stay attached to the old object.
    command: >-
      ALTER MATERIALIZED VIEW <view> SWAP WITH <new_view>;
    runs_on: RisingWave
references:
  - title: "Altering a streaming job"
    url: https://docs.risingwave.com/operate/alter-streaming
provenance: {origin: model-written, verified: true}
