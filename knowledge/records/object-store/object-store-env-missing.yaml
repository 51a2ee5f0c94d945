id: object-store-env-missing
area: object-store
severity: critical
family: configuration
tags: [startup, config, object-store, panic]
messages:
  - template: 'AZBLOB_ENDPOINT not found from environment variables'
    sites:
      - path: src/object_store/src/object/opendal_engine/azblob.rs
        line: 39
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'OSS_ENDPOINT not found from environment variables'
    sites:
      - path: src/object_store/src/object/opendal_engine/oss.rs
        line: 38
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'OSS_ACCESS_KEY_ID not found from environment variables'
    sites:
      - path: src/object_store/src/object/opendal_engine/oss.rs
        line: 40
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'OSS_ACCESS_KEY_SECRET not found from environment variables'
    sites:
      - path: src/object_store/src/object/opendal_engine/oss.rs
        line: 42
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'OBS_ENDPOINT not found from environment variables'
    sites:
      - path: src/object_store/src/object/opendal_engine/obs.rs
        line: 38
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'OBS_ACCESS_KEY_ID not found from environment variables'
    sites:
      - path: src/object_store/src/object/opendal_engine/obs.rs
        line: 40
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'OBS_SECRET_ACCESS_KEY not found from environment variables'
    sites:
      - path: src/object_store/src/object/opendal_engine/obs.rs
        line: 42
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/object_store/src/object/opendal_engine/azblob.rs:39:33:
  AZBLOB_ENDPOINT not found from environment variables
meaning: >-
  The Azure Blob, OSS or OBS backend needs the named environment variable, and this process does not
  have it. These settings cannot be given in the URL or the TOML file.
trigger: A node opens an `azblob://`, `oss://` or `obs://` store.
situations:
  - The variable was set on the meta node only.
  - >-
    `risectl` runs from a shell without the cluster's environment.
solutions:
  - risk: read-only
    text: List the variable names, not their values, in the failing container.
    command: env | cut -d= -f1 | grep -E '^(AZBLOB|OSS|OBS)_'
    runs_on: shell
  - risk: interrupts
    text: >-
      Set the variable on every node that opens the store, including meta, compute and compactor
      nodes, and restart them; on a running cluster that aborts foreground `CREATE`s.
example_fix:
  after: |
    AZBLOB_ENDPOINT=https://<account>.blob.core.windows.net
provenance: {origin: model-written, verified: true}
