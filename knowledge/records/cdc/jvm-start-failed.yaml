id: jvm-start-failed
area: cdc
severity: error
family: configuration
tags: [cdc, startup, config, jdbc]
messages:
  - template: "fail to new JVM"
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 122
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/jni_core/src/jvm_runtime.rs
        line: 123
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "jvm not initialized properly"
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 45
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
example: |
  ERROR: Failed to run the query: failed to create SplitEnumerator: fail to new JVM
meaning: >-
  RisingWave could not start its embedded Java runtime. Connectors written in Java are unusable on
  that node.
trigger: A CDC source, JDBC sink or other Java-based connector first needs the JVM.
situations:
  - No Java is installed, or `JAVA_HOME` does not lead to `libjvm`.
  - >-
    `JVM_HEAP_SIZE` is not a valid `-Xmx` value, for instance `2Gi` instead of `2g`.
  - With `jvm not initialized properly`, the connector JAR files may be missing.
solutions:
  - risk: read-only
    text: >-
      Read the `error` field of this line in the node's log, and check the environment of the
      RisingWave process.
    command: echo "$JAVA_HOME $JVM_HEAP_SIZE"; java -version
    runs_on: shell
  - risk: interrupts
    text: >-
      Install a JDK for the machine's architecture, correct `JAVA_HOME` and `JVM_HEAP_SIZE` and
      restart the node. If that is meta, foreground `CREATE`s in progress are aborted.
related:
  - {id: jvm-out-of-memory, relation: similar}
provenance: {origin: model-written, verified: true}
