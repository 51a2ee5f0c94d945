id: control-stream-connect-failed
area: barrier
severity: error
family: connectivity
tags: [barrier, meta, network, startup]
messages:
  - template: fail to resolve worker node address
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 263
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: fail to create worker node after retry
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 268
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: fail to create control stream worker
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 306
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: failed to resolve the worker node address
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 271
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: failed to create the worker node after retries
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 277
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: failed to create the control stream worker
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 330
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR risingwave_meta::barrier::rpc: fail to resolve worker node address attempt=2 backoff_delay=3s node_host=HostAddress { host: "compute-2.compute", port: 5688 }
meaning: >-
  The meta node cannot open its barrier connection to a registered compute node. The `resolve`
  wording is logged for any connection error, not only DNS. That node cannot run actors until a
  connection succeeds, and `after retry` means that this round of attempts was given up.
trigger: >-
  Meta dials the address that a compute node advertised, when the node joins or after losing its
  connection.
situations:
  - A new pod's DNS name has not propagated yet, which passes in seconds.
  - '`--advertise-addr` is `127.0.0.1`, `0.0.0.0` or a name that only the node itself can resolve.'
  - A network policy blocks the compute port.
solutions:
  - risk: read-only
    text: >-
      Look for a later `add control stream worker` or `reconnected to worker` line for that host,
      which means that it got through.
  - risk: read-only
    text: From the meta container, resolve the logged host and connect to its port.
  - risk: interrupts
    text: Give the compute node an `--advertise-addr` that meta can reach, and restart it.
references:
  - title: Retries for slow DNS propagation
    url: https://github.com/risingwavelabs/risingwave/pull/15653
provenance: {origin: model-written, verified: true}
