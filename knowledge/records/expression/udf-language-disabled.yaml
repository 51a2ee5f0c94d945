id: udf-language-disabled
area: expression
severity: error
family: configuration
tags: [udf, config]
messages:
  - template: '{language} UDF is not enabled in configuration'
    sites:
      - path: src/frontend/src/handler/create_function.rs
        line: 57
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/handler/create_aggregate.rs
        line: 50
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid Parameter Value: python UDF is not enabled in configuration
meaning: >-
  Functions in this language are switched off in the frontend's configuration file. Embedded Python
  is off by default, while JavaScript and WebAssembly are on.
trigger: '`CREATE FUNCTION` or `CREATE AGGREGATE` has a `LANGUAGE` whose switch is false.'
situations:
  - An embedded Python function is created on a cluster with default settings.
  - An external function is declared with `LANGUAGE python` as well as `USING LINK`.
solutions:
  - risk: changes-cluster
    text: For a function on an external UDF server, leave out the `LANGUAGE` clause.
  - risk: interrupts
    text: >-
      To allow embedded Python, set `enable_embedded_python_udf = true` under `[udf]` in the
      configuration file and restart the frontends. This lets users run Python inside the nodes. The
      other switches are `enable_embedded_javascript_udf` and `enable_embedded_wasm_udf`.
related:
  - {id: udf-language-unsupported, relation: similar}
references:
  - title: Embedded Python UDFs
    url: https://docs.risingwave.com/sql/udfs/embedded-python-udfs
provenance: {origin: model-written, verified: true}
