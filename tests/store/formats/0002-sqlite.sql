BEGIN TRANSACTION;
CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE jobs (
    id INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    lane TEXT NOT NULL,
    payload TEXT,
    created_at DOUBLE NOT NULL,
    due_at DOUBLE,
    attempts INTEGER NOT NULL,
    unsure BOOLEAN NOT NULL,
    owner TEXT,
    running_lane TEXT,
    PRIMARY KEY (id),
    CONSTRAINT jobs_key UNIQUE ("key"),
    CONSTRAINT jobs_running_lane UNIQUE (running_lane)
);
INSERT INTO "jobs" VALUES(1,'message:C1:1700000000.000100','thread:C1:1700000000.000100',NULL,1700000000.0,NULL,1,1,NULL,NULL);
INSERT INTO "jobs" VALUES(2,'message:C1:1700000300.000100','file:C1:1700000300.000100','{"kind":"answer","message":{"channel":"C1","ts":"1700000300.000100","thread_ts":"1700000300.000100","text":"Executor error: invalid backfill state: row_count","files":[{"id":"F1","name":"compute.log","size":12,"url":"https://files.slack.com/files-pri/F1/compute.log","mimetype":"text/plain","is_external":false}],"from_bot":false,"asked":true,"is_dm":false,"said_private":false,"said_shared":false},"is_edit":false,"is_whole":true}',1700000300.0,1700000320.0,1,1,'dead','file:C1:1700000300.000100');
INSERT INTO "jobs" VALUES(3,'delete:C1:1700000200.000100','thread:C1:1700000200.000100','{"kind":"forget","channel":"C1","ts":"1700000200.000100"}',1700000330.0,1700000330.0,0,0,NULL,NULL);
INSERT INTO "jobs" VALUES(4,'recount:C1:1700000001.000100:850000170','recount:C1:1700000001.000100','{"kind":"recount","channel":"C1","card":{"message_ts":"1700000000.000100","thread_ts":"1700000000.000100","reply_ts":"1700000001.000100","identity":"record:cdc-state-backfill-finished","to_alert":false,"withdrawn":false}}',1700000340.0,1700000342.0,0,0,NULL,NULL);
CREATE TABLE notes (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    identity TEXT NOT NULL,
    channel TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    author TEXT NOT NULL,
    author_name TEXT NOT NULL,
    text TEXT NOT NULL,
    written_at DOUBLE NOT NULL
);
INSERT INTO "notes" VALUES(1,'record:cdc-state-backfill-finished','C1',1,'U1','ada','Rolled back ✓',1700000100.0);
INSERT INTO "notes" VALUES(2,'record:cdc-state-backfill-finished','D1',0,'U2','bob','Private',1700000110.0);
CREATE TABLE replies (
    channel TEXT NOT NULL,
    message_ts TEXT NOT NULL,
    thread_ts TEXT NOT NULL,
    reply_ts TEXT NOT NULL,
    identity TEXT,
    to_alert BOOLEAN NOT NULL,
    withdrawn BOOLEAN NOT NULL,
    posted_at DOUBLE NOT NULL,
    repeated_at DOUBLE NOT NULL,
    PRIMARY KEY (channel, message_ts)
);
INSERT INTO "replies" VALUES('C1','1700000000.000100','1700000000.000100','1700000001.000100','record:cdc-state-backfill-finished',0,0,1700000001.0,1700000001.0);
CREATE TABLE sightings (
    id INTEGER NOT NULL,
    identity TEXT NOT NULL,
    template TEXT NOT NULL,
    release TEXT NOT NULL,
    ids TEXT NOT NULL,
    channel TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    thread_ts TEXT NOT NULL,
    message_ts TEXT NOT NULL,
    reply_ts TEXT,
    seen_at DOUBLE NOT NULL, variant TEXT,
    PRIMARY KEY (id),
    CONSTRAINT sightings_message UNIQUE (channel, message_ts, identity)
);
INSERT INTO "sightings" VALUES(1,'record:cdc-state-backfill-finished','invalid backfill state: backfill_finished','v3.0.3','actor 4127,job 7','C1',1,'1700000000.000100','1700000000.000100','1700000001.000100',1700000001.0,'production:0a1b2c3d4e5f:5f4e3d2c1b0a');
CREATE TABLE tallies (
    identity TEXT NOT NULL,
    channel TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    template TEXT NOT NULL,
    total BIGINT NOT NULL,
    last_seen DOUBLE NOT NULL,
    PRIMARY KEY (identity, channel, public)
);
INSERT INTO "tallies" VALUES('record:cdc-state-backfill-finished','C1',1,'invalid backfill state: backfill_finished',1,1700000001.0);
CREATE TABLE threads (
    channel TEXT NOT NULL,
    thread_ts TEXT NOT NULL,
    release TEXT NOT NULL,
    named_at DOUBLE NOT NULL,
    PRIMARY KEY (channel, thread_ts)
);
INSERT INTO "threads" VALUES('C1','1700000000.000100','v2.5.3',1700000050.0);
CREATE TABLE unanswered (
	channel TEXT NOT NULL, 
	message_ts TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	PRIMARY KEY (channel, message_ts)
);
INSERT INTO "unanswered" VALUES('C1','1700000009.000100','unknown',1,1700000009.0);
CREATE TABLE wrong_matches (
    channel TEXT NOT NULL,
    reply_ts TEXT NOT NULL,
    identity TEXT NOT NULL,
    template TEXT NOT NULL,
    public BOOLEAN NOT NULL,
    thread_ts TEXT,
    reported_at DOUBLE NOT NULL,
    PRIMARY KEY (channel, reply_ts)
);
INSERT INTO "wrong_matches" VALUES('C1','1700000151.000100','record:cdc-state-backfill-finished','invalid backfill state: backfill_finished',1,'1700000150.000100',1700000160.0);
CREATE INDEX jobs_due ON jobs (due_at);
CREATE INDEX jobs_lane ON jobs (lane, due_at);
CREATE INDEX notes_error ON notes (identity);
CREATE INDEX replies_age ON replies (repeated_at);
CREATE INDEX replies_error ON replies (channel, identity, repeated_at);
CREATE INDEX replies_thread ON replies (channel, thread_ts);
CREATE INDEX sightings_age ON sightings (seen_at);
CREATE INDEX sightings_latest ON sightings (identity, channel, public, seen_at);
CREATE INDEX sightings_thread ON sightings (channel, thread_ts, message_ts);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('notes',2);
COMMIT;
