id: system-param-not-settable
area: cluster
severity: error
family: configuration
tags: [config, meta]
messages:
  - template: '{parameter} is immutable'
    generic: true
    sites:
      - path: src/common/src/system_param/mod.rs
        line: 332
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'unrecognized system parameter {parameter}'
    sites:
      - path: src/meta/src/controller/system_param.rs
        line: 187
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/common/src/system_param/mod.rs
        line: 359
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Internal error: SystemParams error: unrecognized system parameter "max_heartbeat_interval_secs"
meaning: >-
  `ALTER SYSTEM` cannot set this name. Either it is not recognised as written, or the parameter is
  fixed when the cluster is created, such as `state_store`, `data_directory` or `sstable_size_mb`.
trigger: >-
  An `ALTER SYSTEM SET` reaches the meta node with such a name.
situations:
  - >-
    The name is a key of the nodes' TOML file, or belongs to PostgreSQL or another release.
  - >-
    Someone tried to move the cluster to another bucket.
solutions:
  - risk: read-only
    text: >-
      List system parameters with `SHOW PARAMETERS`, which marks the mutable ones, and session
      parameters with `SHOW ALL`. Write a system parameter's name in lower case, without quotes.
  - risk: interrupts
    text: >-
      Put a node setting in `risingwave.toml` and restart the nodes that use it, which can abort
      running foreground `CREATE`s. For another value of an immutable parameter, plan a new cluster.
references:
  - title: "System parameters"
    url: https://docs.risingwave.com/operate/view-configure-system-parameters
provenance: {origin: model-written, verified: true}
