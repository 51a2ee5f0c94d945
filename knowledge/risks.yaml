# The least risk that a step may claim, by what its command does. One command has one risk: a test
# holds every built-in step to this table. Each `command` is a regular expression, and text in single
# quotes is left out before it is tried.
- command: '\b(?:DROP(?! NOT NULL| DEFAULT)|TRUNCATE|DELETE FROM)\b'
  risk: destructive
  because: It removes an object or rows.
- command: '\bCANCEL JOBS?\b'
  risk: destructive
  because: The job is dropped with all its backfill progress.
- command: '\bRECOVER\b'
  risk: destructive
  because: Writes that were acknowledged since the last checkpoint are lost, as are foreground jobs.
- command: 'pg_drop_replication_slot|\bRESET SOURCE\b|\bALTER SOURCE \S+ RESET\b|\bPURGE BINARY LOGS\b'
  risk: destructive
  because: Changes that were not yet read are lost.
- command: '(?i:binlog_expire_logs_seconds *=|retention\.ms=|set_configuration\(|@retention *=)'
  risk: destructive
  because: A fixed retention may be shorter than the present one, and then deletes history.
- command: '(?i:rate_limit(?: +TO| *=) *0\b)|\bmeta pause\b'
  risk: interrupts
  because: Data stops flowing.
- command: '\bkubectl (?:rollout restart|delete pod|scale|set (?:env|resources|image))\b|\bdocker(?: compose)? restart\b|\bsystemctl restart\b'
  risk: interrupts
  because: A node restarts.
- command: '\bKILL\b|pg_terminate_backend|pg_cancel_backend'
  risk: interrupts
  because: Somebody's statement or session ends.
- command: '(?:^|;\s*)(?:ALTER|CREATE|GRANT|REVOKE|INSERT|UPDATE|SET GLOBAL)\b'
  risk: changes-cluster
  because: It changes something that lasts.
