id: jvm-class-not-found
area: cdc
severity: error
family: configuration
tags: [cdc, jdbc, iceberg, startup]
messages:
  - template: 'java.lang.NoClassDefFoundError'
    third_party: Java
    generic: true
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 100
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'java.lang.ClassNotFoundException'
    third_party: Java
    generic: true
  - template: 'jvm find class error'
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 150
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to register native method'
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 135
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_jni_core::jvm_runtime: jvm find class error error=JavaException
meaning: >-
  The Java side of a connector cannot load or bind a class that it needs. The class path is the
  entries of `CONNECTOR_LIBS_PATH`, or of `libs` beside the binary, as they were when the JVM
  started.
trigger: >-
  The JVM starts, or a connector first uses that class.
situations:
  - >-
    The directory is empty, is the parent of the real one, or has JARs from another release.
  - >-
    `Could not initialize class` means that the class exists, and an earlier exception broke its
    set-up.
solutions:
  - risk: read-only
    text: >-
      List the directory that the `located connector libs` log line names; it should hold the
      `risingwave-*.jar` files and their dependencies.
  - risk: interrupts
    text: >-
      Install the JARs of the binary's own release in the connector libs directory and restart the
      node, or use the official image. A meta restart aborts foreground `CREATE`s that are running.
related:
  - {id: jvm-connector-libs-missing, relation: similar}
  - {id: jvm-start-failed, relation: similar}
provenance: {origin: model-written, verified: true}
