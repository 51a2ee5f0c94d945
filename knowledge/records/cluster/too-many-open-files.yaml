id: too-many-open-files
area: cluster
severity: critical
family: resource-limit
tags: [network, files]
messages:
  - template: 'Too many open files'
    third_party: the operating system
    sites:
      - path: src/rpc_client/src/lib.rs
        line: 176
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_rpc_client: failed to create RPC client to compute-2:5688: transport error: tcp open error: Too many open files (os error 24)
meaning: >-
  The process has used up its file descriptors, or the whole host has if the message goes on with
  `in system`. Sockets count too, so new connections to other nodes, brokers and the object store
  fail along with file access.
trigger: >-
  Opening a file or socket beyond the process's `nofile` limit, or the host's `fs.file-max`.
situations:
  - >-
    The node was started from a shell with a low default, such as 256 on macOS or 1024 on Linux.
  - >-
    Many parallel sources and sinks, or SQL clients, each hold their own connections.
solutions:
  - risk: read-only
    text: >-
      Read the limit and count the descriptors in use.
    command: >-
      grep 'open files' /proc/<node_pid>/limits; ls /proc/<node_pid>/fd | wc -l
    runs_on: shell
  - risk: read-only
    text: >-
      If the number of open files only ever rises, use `lsof -p <node_pid>` to see which peer or
      file is leaking.
  - risk: interrupts
    text: >-
      Raise the limit and restart the node: `ulimit -n 65536`, `LimitNOFILE=` in systemd, or
      `--ulimit nofile=65536` in Docker. Restarting a meta or compute node can abort foreground
      `CREATE`s.
provenance: {origin: model-written, verified: true}
