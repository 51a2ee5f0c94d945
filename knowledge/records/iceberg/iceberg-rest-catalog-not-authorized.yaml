id: iceberg-rest-catalog-not-authorized
area: iceberg
severity: error
family: authentication
tags: [iceberg, catalog, auth]
messages:
  - template: 'Caught Java Exception: Not authorized: {reason}'
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 303
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: org.apache.iceberg.exceptions.NotAuthorizedException
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 303
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Iceberg error: Unable to load iceberg catalog: Caught Java Exception: Not authorized: token has expired
meaning: >-
  The REST catalog, or its token endpoint, did not accept RisingWave's credentials. These are the
  `catalog.*` options, separate from the keys for the bucket.
trigger: A catalog request is answered with HTTP 401, or the OAuth client is rejected.
situations:
  - A fixed `catalog.token` has expired.
  - >-
    The client id or secret in `catalog.credential` is wrong, or was rotated.
solutions:
  - risk: read-only
    text: >-
      Request a token with the same client and scope from another tool, and check that
      `catalog.oauth2_server_uri` names that endpoint.
  - risk: changes-cluster
    text: >-
      If a `CREATE` failed, run it again with working credentials, preferring `catalog.credential`
      to a fixed token so that new tokens can be fetched.
  - risk: destructive
    text: >-
      `ALTER` refuses the `catalog.*` options, so an existing source or sink with stale credentials
      written into it has to be dropped and created again.
    loses: >-
      The object's progress, and any dependent objects dropped with it. A new sink may write rows
      that the table already has.
related:
  - {id: iceberg-catalog-call-failed, relation: causes}
references:
  - title: REST catalog
    url: https://docs.risingwave.com/iceberg/catalogs/rest
provenance: {origin: model-written, verified: true}
