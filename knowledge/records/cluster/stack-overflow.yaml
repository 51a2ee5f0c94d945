id: stack-overflow
area: cluster
severity: critical
family: resource-limit
tags: [panic, planner]
messages:
  - template: "fatal runtime error: stack overflow"
    third_party: the Rust runtime
    sites:
      - path: src/common/src/util/recursive.rs
        line: 115
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "thread {thread} has overflowed its stack"
    third_party: the Rust runtime
example: |
  thread 'rw-main' has overflowed its stack
  fatal runtime error: stack overflow
meaning: >-
  A thread recursed deeper than its stack allows, and the whole process aborted. Statements and
  plans are processed recursively, so a very deeply nested one is the usual cause.
trigger: >-
  Parsing, planning or building an expression or plan of great depth.
situations:
  - >-
    Generated SQL chains hundreds of `OR`, `UNION ALL`, `CASE` or join clauses.
  - >-
    A debug build is used, whose stack frames are much larger.
solutions:
  - risk: read-only
    text: >-
      Find the statement that was running, and flatten it: `IN (...)` for a chain of `OR`, fewer
      levels of nesting for a deep query.
  - risk: interrupts
    text: >-
      Restart the crashed node with larger thread stacks, which may be enough for a deep plan.
    command: >-
      export RUST_MIN_STACK=16777216
    runs_on: shell
  - risk: interrupts
    text: >-
      If a small statement overflows the stack, the recursion is probably endless: upgrade, and
      report the statement.
references:
  - title: "A stack overflow report"
    url: https://github.com/risingwavelabs/risingwave/issues/10443
provenance: {origin: model-written, verified: true}
