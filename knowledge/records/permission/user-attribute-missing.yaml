id: user-attribute-missing
area: permission
severity: error
family: permission
tags: [privilege, ddl]
messages:
  - template: "permission denied to create database"
    sites:
      - path: src/frontend/src/handler/create_database.rs
        line: 48
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "permission denied to create user"
    sites:
      - path: src/frontend/src/handler/create_user.rs
        line: 74
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "permission denied to alter user"
    sites:
      - path: src/frontend/src/handler/alter_user.rs
        line: 73
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "permission denied to drop user"
    sites:
      - path: src/frontend/src/handler/drop_user.rs
        line: 58
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Permission denied: permission denied to create database
meaning: >-
  The user lacks the attribute for this command: `CREATEDB` for making databases, `CREATEUSER` for
  managing users. Attributes are set on the account rather than granted on an object.
trigger: >-
  A non-superuser without it creates a database, or creates, alters or drops a user; changing only
  one's own password is exempt.
situations:
  - >-
    A provisioning script runs under an account that was made with default options.
solutions:
  - risk: read-only
    text: >-
      See which attributes the account has.
    command: >-
      SELECT create_db, create_user FROM rw_catalog.rw_users WHERE name = current_user;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Have a superuser let the account create databases.
    command: >-
      ALTER USER <user> CREATEDB;
    runs_on: RisingWave
    when: {says: [to create database]}
  - risk: changes-cluster
    text: Have a superuser let the account manage users.
    command: ALTER USER <user> CREATEUSER;
    runs_on: RisingWave
    unless: {says: [to create database]}
references:
  - title: "Access control"
    url: https://docs.risingwave.com/operate/access-control
provenance: {origin: model-written, verified: true}
