id: jvm-connector-libs-missing
area: cdc
severity: error
family: configuration
tags: [cdc, startup, config, jdbc]
messages:
  - template: >-
      failed to read connector libs, please check if env var CONNECTOR_LIBS_PATH is correctly
      configured
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 61
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      failed to read connector libs; for RiseDev users, please check if ENABLE_BUILD_RW_CONNECTOR is
      set with `risedev configure`
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 58
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "failed to locate connector libs"
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 52
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: failed to create SplitEnumerator: failed to read connector libs, please check if env var CONNECTOR_LIBS_PATH is correctly configured
meaning: >-
  The node cannot find or read the directory of connector JAR files. It looks at
  `CONNECTOR_LIBS_PATH`, or else at `libs` beside the `risingwave` executable.
trigger: >-
  The first use of something that needs Java: CDC, a JDBC sink or some Iceberg catalogs.
situations:
  - Only the bare binary was installed or copied into a custom image.
  - A source build was made without the Java connector.
solutions:
  - risk: read-only
    text: >-
      Check the directory on the meta, compute and frontend nodes.
    command: ls "$CONNECTOR_LIBS_PATH"
    runs_on: shell
  - risk: interrupts
    text: >-
      Put the same release's JARs in a directory, set `CONNECTOR_LIBS_PATH` to it and restart the
      nodes, or run the official Docker image. Restarting meta aborts foreground `CREATE`s in
      progress.
  - risk: interrupts
    text: >-
      With RiseDev, enable the Java connector build in `./risedev configure` and restart the
      cluster.
related:
  - {id: jvm-start-failed, relation: similar}
provenance: {origin: model-written, verified: true}
