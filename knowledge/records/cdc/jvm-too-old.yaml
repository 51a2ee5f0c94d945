id: jvm-too-old
area: cdc
severity: error
family: configuration
tags: [cdc, jdbc, startup, upgrade]
messages:
  - template: 'has been compiled by a more recent version of the Java Runtime'
    third_party: Java
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 149
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'java.lang.UnsupportedClassVersionError'
    third_party: Java
    generic: true
example: |
  Exception in thread "rw-main" java.lang.UnsupportedClassVersionError: com/risingwave/java/binding/Binding has been compiled by a more recent version of the Java Runtime (class file version 65.0)
meaning: >-
  The installed Java is older than the connector JARs need. Class file version 65 is Java 21; 61 is
  Java 17 and 55 is Java 11.
trigger: >-
  The embedded JVM loads a connector class built for a newer Java.
situations:
  - >-
    RisingWave's binary was upgraded on a host that kept its old JDK.
solutions:
  - risk: read-only
    text: >-
      Check the Java that RisingWave's process is pointed at.
    command: >-
      "$JAVA_HOME/bin/java" -version
    runs_on: shell
  - risk: interrupts
    text: >-
      Install a new enough JDK, set `JAVA_HOME` to it and restart the node. Meta, frontend and
      compute nodes can each start a JVM; restarting meta aborts unfinished foreground `CREATE`s.
related:
  - {id: jvm-class-not-found, relation: causes}
provenance: {origin: model-written, verified: true}
