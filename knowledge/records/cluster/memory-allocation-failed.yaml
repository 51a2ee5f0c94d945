id: memory-allocation-failed
area: cluster
severity: critical
family: out-of-memory
tags: [memory, panic]
messages:
  - template: "memory allocation of {bytes} bytes failed"
    third_party: the Rust runtime
example: |
  risingwave-compute-0 | memory allocation of 68719476736 bytes failed
meaning: >-
  The allocator could not supply a block of memory, and the process aborted. The size is a clue: a
  huge one suggests a runaway value or a misread length, a small one that memory was exhausted or
  the allocator could not start.
trigger: >-
  The operating system refuses a request for more memory.
situations:
  - >-
    An expression builds an enormous string or array.
  - >-
    The host forbids overcommit, or `ulimit -v` caps the address space.
solutions:
  - risk: read-only
    text: >-
      For a size of many gigabytes, find the statement or job that was running, and look for an
      unbounded `repeat`, `array_agg` or `string_agg`.
  - risk: read-only
    text: >-
      For a small size, check the host's limits.
    command: >-
      ulimit -v; sysctl vm.overcommit_memory vm.max_map_count
    runs_on: shell
  - risk: changes-cluster
    text: >-
      If the size was small, lift the host's limit on memory or mappings.
  - risk: interrupts
    text: >-
      If the host has no more to give, lower `--total-memory-bytes` to what the node may really use,
      and restart it.
    when: {node: [compute]}
related:
  - {id: process-oom-killed, relation: similar}
  - {id: jemalloc-page-size, relation: follows-from}
references:
  - title: "Troubleshooting out-of-memory kills"
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-oom
provenance: {origin: model-written, verified: true}
