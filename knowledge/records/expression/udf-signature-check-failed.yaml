id: udf-signature-check-failed
area: expression
severity: error
family: external-system
tags: [udf, ddl]
messages:
  - template: failed to check UDF signature
    sites:
      - path: src/expr/impl/src/udf/external.rs
        line: 66
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    failed to check UDF signature
meaning: >-
  The frontend asked the external UDF server to describe the function and got an error, so nothing
  was created. The lines after this one give the reason.
trigger: '`CREATE FUNCTION ... USING LINK` cannot fetch the function''s description.'
situations:
  - The name after `AS` is not registered on the server, or differs in letter case.
  - >-
    The server was not restarted after the function was added.
solutions:
  - risk: read-only
    text: >-
      Compare the name after `AS` with the names that the server registers (`add_function` in
      Python), and read the server's log.
  - risk: interrupts
    text: >-
      Restart the UDF server with the function registered, then repeat `CREATE FUNCTION`. Calls to
      its other functions fail while it is down.
related:
  - {id: udf-signature-mismatch, relation: similar}
  - {id: udf-server-unresolved, relation: similar}
references:
  - title: External Python UDFs
    url: https://docs.risingwave.com/sql/udfs/use-udfs-in-python
provenance: {origin: model-written, verified: true}
