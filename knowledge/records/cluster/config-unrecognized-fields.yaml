id: config-unrecognized-fields
area: cluster
severity: warning
family: configuration
tags: [config, startup, upgrade]
messages:
  - template: "unrecognized fields in `{section}`: {keys}"
    sites:
      - path: src/common/src/config/utils.rs
        line: 54
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_common::config::utils: unrecognized fields in `risingwave_common::config::storage::StorageConfig`: ["block_cache_size"]
meaning: >-
  The configuration has keys that this release does not know in that section. In a config file they
  are ignored, so the settings you meant to change do not take those values.
trigger: >-
  A node loads its TOML file, or merges a job's overrides into its streaming configuration.
situations:
  - >-
    The key was renamed, moved or removed by an upgrade.
  - >-
    It is misspelt, or stands under the wrong `[section]` heading.
solutions:
  - risk: read-only
    text: >-
      Look the listed keys up in `src/config/example.toml` at your release's tag.
  - risk: interrupts
    text: >-
      In a config file, move or rename the listed keys and restart the node; delete those that no
      longer exist. A meta restart aborts any foreground `CREATE` under way.
references:
  - title: "Node configuration files"
    url: https://docs.risingwave.com/deploy/node-specific-configurations
provenance: {origin: model-written, verified: true}
