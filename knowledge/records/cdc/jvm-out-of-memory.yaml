id: jvm-out-of-memory
area: cdc
severity: critical
family: out-of-memory
tags: [cdc, memory, debezium, jdbc]
messages:
  - template: >-
      java.lang.OutOfMemoryError: Java heap space
    third_party: Java
    generic: true
    sites:
      - path: src/jni_core/src/jvm_runtime.rs
        line: 103
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      java.lang.OutOfMemoryError: GC overhead limit exceeded
    third_party: Java
    generic: true
example: |
  ERROR risingwave_connector_node: Producer failure class="io.debezium.pipeline.ErrorHandler" error="java.lang.OutOfMemoryError: Java heap space"
meaning: >-
  The JVM inside a RisingWave node ran out of heap. CDC sources and Java-based sinks there share it,
  and it gets 7% of the node's memory by default. In v3.0.3 the process exits, unless
  `JVM_EXIT_ON_OOM=false`.
trigger: >-
  What the Java connectors hold, such as buffered change events or sink batches, outgrows the heap.
situations:
  - Wide rows fill Debezium's queue, which holds 8192 events by default whatever their size.
  - Many CDC sources or JDBC sinks share a small node.
solutions:
  - risk: changes-cluster
    text: Cap a shared CDC source's queue as a share of the heap.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (debezium.queue.memory.ratio = '0.2');
    runs_on: RisingWave
    when: {role: [source], node: [compute]}
    since: v2.8.0
  - risk: interrupts
    text: >-
      Set `JVM_HEAP_SIZE` (for example `4g`) in the node's environment and restart it, which can
      abort foreground `CREATE`s. Leave room for that within the container's limit.
prevention:
  - Prefer one shared source per database to a connector per table.
known_bugs:
  - {issue: 22708}
  - {issue: 24285}
references:
  - title: One JVM for many MongoDB tables
    url: https://github.com/risingwavelabs/risingwave/issues/26468
provenance: {origin: model-written, verified: true}
