id: mongodb-cdc-user-lacks-admin-read
area: cdc
severity: error
family: permission
tags: [cdc, mongodb, privilege]
messages:
  - template: "user does not have the appropriate roles to read the admin database"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MongoDbValidator.java
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: user does not have the appropriate roles to read the admin database
meaning: >-
  The MongoDB user has none of the roles that RisingWave looks for. In v3.0.3 it accepts `read`,
  `readWrite`, `readAnyDatabase` or `readWriteAnyDatabase` on `admin`, held directly or inherited.
trigger: Creating a `mongodb-cdc` table with credentials in `mongodb.url`.
situations:
  - The user can read only the application's database, or has a custom role.
solutions:
  - risk: read-only
    text: List the user's roles in its authentication database.
    command: >-
      db.getUser('<cdc_user>', {showPrivileges: true})
    runs_on: the upstream MongoDB
  - risk: changes-cluster
    text: Add `read` on `admin`, keeping its access to the captured collections.
    command: >-
      db.grantRolesToUser('<cdc_user>', [{role: 'read', db: 'admin'}])
    runs_on: the upstream MongoDB
related:
  - {id: mongodb-cdc-connect-failed, relation: similar}
provenance: {origin: model-written, verified: true}
