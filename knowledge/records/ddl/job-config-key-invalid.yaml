id: job-config-key-invalid
area: ddl
severity: error
family: configuration
tags: [ddl, config]
messages:
  - template: ALTER CONFIG only accepts options starting with `streaming.`
    sites:
      - path: src/frontend/src/handler/alter_streaming_config.rs
        line: 37
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'unrecognized configs: {keys}'
    sites:
      - path: src/meta/src/controller/catalog/alter_op.rs
        line: 1201
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: ALTER CONFIG only accepts options starting with `streaming.`
meaning: >-
  A per-job configuration override names a key that cannot be set there. Keys are full paths into
  the configuration file's `[streaming]` section, and must be known to this release.
trigger: '`ALTER ... SET CONFIG` is validated together with the overrides that the job already has.'
situations:
  - A session variable or a `[storage]` setting is given.
  - An override from before an upgrade is no longer known, and blocks every new one.
solutions:
  - risk: read-only
    text: Write the whole path, such as `streaming.developer.chunk_size`.
  - risk: changes-cluster
    text: >-
      If the keys listed are not ones that you just gave, remove those old overrides first, all in
      one statement. Use the job's own kind in place of `TABLE`.
    command: ALTER TABLE <job_name> RESET CONFIG (<old_key>);
    runs_on: RisingWave
    since: v2.8.0
related:
  - {id: config-unrecognized-fields, relation: similar}
provenance: {origin: model-written, verified: true}
