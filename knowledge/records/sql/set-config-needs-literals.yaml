id: set-config-needs-literals
area: sql
severity: error
family: unsupported-operation
tags: [session, binder]
messages:
  - template: Only string literal is supported in `setting_name`.
    sites:
      - path: src/frontend/src/binder/expr/function/builtin_scalar.rs
        line: 621
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/binder/expr/function/builtin_scalar.rs
        line: 630
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Only literal is supported in `setting_name`.
    sites:
      - path: src/frontend/src/binder/expr/function/builtin_scalar.rs
        line: 609
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to prepare the statement
  Caused by these errors (recent errors listed first):
    1: Failed to bind expression: set_config('search_path', $1, false)
    2: Only string literal is supported in `setting_name`.
meaning: >-
  `set_config` and `current_setting` need literal strings for a setting's name and value, because
  they are evaluated while the statement is bound. The message says `setting_name` even when it is
  the new value that is not a literal.
trigger: A parameter, column or computed expression is passed as the name or the value.
situations:
  - A driver or migration tool runs `SELECT set_config('search_path', $1, false)`.
  - A tool passes the `name` column of `pg_settings`.
solutions:
  - risk: read-only
    text: Use a `SET` statement, or write the name and value as quoted constants.
  - risk: read-only
    text: To read settings by a computed name, query the catalog.
    command: SELECT name, setting FROM pg_settings;
    runs_on: RisingWave
known_bugs:
  - {issue: 17226}
related:
  - {id: set-config-local-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
