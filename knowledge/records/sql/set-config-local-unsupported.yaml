id: set-config-local-unsupported
area: sql
severity: error
family: unsupported-operation
tags: [session, binder]
messages:
  - template: '`is_local = true` is not supported now.'
    sites:
      - path: src/frontend/src/binder/expr/function/builtin_scalar.rs
        line: 646
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Failed to bind expression: set_config('timezone', 'UTC', true)
    2: `is_local = true` is not supported now.
meaning: '`set_config` cannot limit a change to the current transaction.'
trigger: Its third argument is `true`.
situations:
  - An API layer or ORM applies settings per request.
solutions:
  - risk: read-only
    text: Pass `false`, which keeps the value for the rest of the session.
  - risk: read-only
    text: On a pooled connection, note the old value first, and restore it when you are done.
    command: SELECT current_setting('<setting>');
    runs_on: RisingWave
provenance: {origin: model-written, verified: true}
