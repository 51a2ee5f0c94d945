id: drop-blocked-by-dependants
area: ddl
severity: error
family: conflict
tags: [ddl, catalog]
messages:
  - template: "{object_type} used by {count} other objects. DETAIL: {dependants} {hint}"
    sites:
      - path: src/meta/src/controller/utils.rs
        line: 929
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Fail to delete {object_type} `{name}` because {count} other relation(s) depend on it"
    sites:
      - path: src/meta/src/manager/catalog/mod.rs
        line: 1328
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
example: |
  ERROR: Permission denied: PermissionDenied: table used by 1 other objects.
  DETAIL: materialized view public.daily_orders depends on it
  HINT:  Use DROP ... CASCADE to drop the dependent objects too.
meaning: >-
  Other objects are built on the one you tried to drop, so nothing was dropped. Despite `Permission
  denied`, this has nothing to do with privileges. `DETAIL`, if present, lists direct dependants.
trigger: >-
  A `DROP` without `CASCADE` on something that a view, sink, subscription or other object uses.
situations:
  - >-
    A table or view is being replaced while downstream views still read it.
  - >-
    A secret, connection or function is still named in a definition.
solutions:
  - risk: read-only
    text: >-
      List what is built on a table, view or source, and save each definition. Repeat it for each
      result, since a cascade reaches indirect dependants too.
    command: >-
      SELECT r.name, r.definition FROM rw_catalog.rw_depend d JOIN rw_catalog.rw_relations r ON r.id
      = d.objid JOIN rw_catalog.rw_relations o ON o.id = d.refobjid WHERE o.name = '<name>';
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If you only need another column in an ordinary table, try `ALTER TABLE ... ADD COLUMN`, which
      keeps the dependants.
  - risk: destructive
    text: >-
      Drop the dependants first, or repeat the statement with `CASCADE` where the hint offers it.
      Unfinished jobs or Iceberg-engine tables can block a cascade.
    loses: >-
      Every dependent object and its data; recreated ones must backfill again.
provenance: {origin: model-written, verified: true}
