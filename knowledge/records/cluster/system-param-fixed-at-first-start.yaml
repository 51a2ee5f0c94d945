id: system-param-fixed-at-first-start
area: cluster
severity: warning
family: configuration
tags: [config, meta]
messages:
  - template: "The initializing value of {parameter} ({configured}) differ from persisted ({persisted}), using persisted value"
    sites:
      - path: src/meta/src/controller/system_param.rs
        line: 115
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::controller::system_param: The initializing value of barrier_interval_ms (250) differ from persisted (1000), using persisted value
meaning: >-
  The meta node keeps a system parameter's saved value and ignores its start-up value. That one
  comes from a flag, the config file or the built-in default, and applies when none is saved yet.
trigger: >-
  Meta starts with a value that differs from the saved one.
situations:
  - >-
    `[system]`, `--state-store` or `--data-directory` was edited on an existing cluster.
  - >-
    The parameter was changed with `ALTER SYSTEM`, so it differs from the file or the default. This
    needs no action.
solutions:
  - risk: read-only
    text: >-
      See the values in force and which can be changed.
    command: >-
      SHOW PARAMETERS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Change a mutable parameter in SQL. `state_store` and `data_directory` cannot be changed this
      way.
    command: >-
      ALTER SYSTEM SET <parameter> = <new_value>;
    runs_on: RisingWave
related:
  - {id: system-param-not-settable, relation: similar}
references:
  - title: "System parameters"
    url: https://docs.risingwave.com/operate/view-configure-system-parameters
provenance: {origin: model-written, verified: true}
