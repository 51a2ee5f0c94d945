id: replace-sink-auto-schema-change
area: barrier
severity: error
family: unsupported-operation
tags: [sink, ddl, schema-change]
messages:
  - template: REPLACE SINK with auto schema change is not supported yet
    sites:
      - path: src/frontend/src/handler/create_sink.rs
        line: 869
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
      - path: src/frontend/src/handler/create_sink.rs
        line: 919
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: REPLACE SINK with auto schema change is not supported yet
meaning: >-
  Sink replacement does not work together with `auto.schema.change`. The hint after the message
  tells you whether the new definition or the existing sink has it.
trigger: Either side of a `REPLACE SINK` follows its upstream table's schema automatically.
situations:
  - You are trying to turn the option on, or off, for a running sink.
solutions:
  - risk: read-only
    text: >-
      If only the new statement has `auto.schema.change`, remove it there.
  - risk: destructive
    text: >-
      If the existing sink has `auto.schema.change`, or you need it, drop the sink and use `CREATE
      SINK`.
    loses: >-
      The seamless cut-over: the new sink either sends all rows again or misses the changes in
      between.
references:
  - title: REPLACE SINK
    url: https://docs.risingwave.com/sql/commands/sql-replace-sink
provenance: {origin: model-written, verified: true}
