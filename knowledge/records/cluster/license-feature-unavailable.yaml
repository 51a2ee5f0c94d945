id: license-feature-unavailable
area: cluster
severity: error
family: license
tags: [license]
messages:
  - template: "feature {feature} is not available based on your license"
    sites:
      - path: src/license/src/feature.rs
        line: 76
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "feature {feature} is only available for tier {required_tier} and above, while the current tier is {tier}"
    sites:
      - path: src/license/src/feature.rs
        line: 106
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
example: |
  ERROR: Failed to run the query: feature SecretManagement is not available based on your license
meaning: >-
  A statement or setting needs a premium feature that the cluster's licence does not include.
  Secrets, time travel and some connectors are examples.
trigger: >-
  The feature is used while the key is empty, is for the free tier, or does not list that feature.
situations:
  - >-
    SQL from a licensed or cloud cluster is run on a self-hosted one.
  - >-
    The key was put in the config of an existing cluster, where the saved value takes precedence.
  - >-
    A CDC source uses `sqlserver-cdc` (`SqlServerCdcSource`), or `auto.schema.change = 'true'`
    (`CdcAutoSchemaChange`).
solutions:
  - risk: read-only
    text: List the features that the licence makes available.
    command: SELECT name, available FROM rw_catalog.rw_features;
    runs_on: RisingWave
    since: v2.6.0
  - risk: read-only
    text: Look for a `license refreshed` log line, which describes a valid key.
    before: v2.6.0
  - risk: changes-cluster
    text: >-
      As a superuser, set a key that covers the feature; no restart is needed. If the meta node has
      `--license-key-path`, this is refused: change that file instead.
    command: >-
      ALTER SYSTEM SET license_key = '<license_key>';
    runs_on: RisingWave
related:
  - {id: license-cluster-too-large, relation: similar}
  - {id: license-key-invalid, relation: similar}
provenance: {origin: model-written, verified: true}
