import pytest

from bot.secrets import mask, mask_keeping_length

LEAKS = [
    "password=hunter2 host=db",
    "password = 'hunter2 and more', user = 'rw'",
    "properties.sasl.password='it''s hunter2'",
    '{"password": "hunter2"}',
    r"{\"secret_key\":\"hunter2\"}",
    'password: Some("hunter2")',
    "s3.credentials.secret = 'hunter2",
    "AWS_SECRET_ACCESS_KEY=hunter2",
    "postgres://rw:hunter2@db:5432/meta",
    "hummock+minio://key:hun/ter2@hunter2@minio:9301/bucket",
    "jdbc:mysql://db/shop?user=rw&password=hunter2",
    "Authorization: Bearer hunter2hunter2",
    "authorization: Basic aHVudGVyMmh1bnRlcjI=hunter2",
    "CREATE USER rw WITH PASSWORD 'hunter2'",
    "CREATE SECRET s WITH (backend = 'meta') AS 'hunter2'",
    "risingwave meta-node --sql-password hunter2",
    "token xoxb-1234-hunter2",
    "https://bucket.example/a?X-Amz-Signature=hunter2",
    "-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----",
    "the password is hunter2",
    "Authorization: Token hunter2",
    "jdbc:sqlserver://db;user=sa;password={my hunter2 99};",
    "Server=db;Pwd=my hunter2 x;Port=1",
    "password = E'my hunter2'",
    'secret_key: ["a", "hunter2"]',
    "jdbc:oracle:thin:scott/hunter2@db:1521",
    "schema.registry.basic.auth.user.info=bob:hunter2",
    "root:hunter2@tcp(db:3306)/shop",
    "nats://hunter2@nats:4222",
    "password=[a]hunter2",
    "password={a}}hunter2};",
    '{"Authorization": ["Basic hunter2"]}',
    'password: Some(Redacted { inner: "hunter2" })',
    "url=a%3Fpassword%3Dhunter2",
    "Cookie: session=hunter2",
    "API key: hunter2",
    "db_pass: hunter2",
    "aws_secret_access_key hunter2",
    "<Password>hunter2</Password>",
    '("password", "hunter2")',
    '{"name":"password","value":"hunter2"}',
    "mysql -uroot -phunter2",
    "curl -u admin:hunter2",
    "ALTER USER x PASSWORD hunter2",
    "kafka sasl.jaas.config=PlainLoginModule required username=rw password=hunter2;",
    "DefaultEndpointsProtocol=https;AccountKey=hunter2==",
]
HARMLESS = [
    "Access denied for user 'rw'@'10.0.0.1' (using password: YES)",
    'password authentication failed for user "rw"',
    "the password is wrong",
    "primary key: id",
    "invalid license key: ExpiredSignature",
    "authorization: permission denied by policy",
    "secret_id: 42",
    "bypass: true",
    "source cannot pass validation: no slot",
    "http://meta:5690/ failed",
    "secret not found: orders_password",
    "basic authentication is not supported",
]


@pytest.mark.parametrize("text", LEAKS)
def test_secrets_are_masked(text):
    assert "hunter2" not in mask(text)
    assert "•••" in mask(text)
    assert len(mask_keeping_length(text)) == len(text)


@pytest.mark.parametrize("text", HARMLESS)
def test_other_text_is_left_alone(text):
    assert mask(text) == text


def test_what_follows_a_secret_stays():
    assert mask("password='a b', port='5'") == "password='•••', port='5'"


@pytest.mark.parametrize(
    "text",
    [
        "password      = 'hunter2'",
        "password =\n    'hunter2'",
        "CREATE SECRET s\nWITH (\n  backend = 'meta'\n)\nAS 'line one\nhunter2'",
        "- name: RW_SQL_PASSWORD\n  value: hunter2",
        "gcs.service.account = 'hunter2'",
        "jdbc.url='jdbc:x://db/hunter2'",
        "CREATE SOURCE s WITH (connector = 'kafka', pssword = 'hunter2')",
        'Unknown fields in the WITH clause: {"a": "b", "pssword": "x\\"y, hunter2"}',
        '{"properties.sasl.pssword": "hunter2"}',
    ],
)
def test_options_and_layouts(text):
    assert "hunter2" not in mask(text)


PARSER = "ERROR:  Failed to run the query\nCaused by:\n  sql parser error: "


@pytest.mark.parametrize(
    "text",
    [
        f"{PARSER}expected a concrete value, found: hunter2",
        f"{PARSER}expected ), found: hunter2\nLINE 4:   password = p@hunter2,",
        f"{PARSER}expected ), found: 'hunter2'\nLINE 4:   secret_key = 'a' , password 'hunter2'",
        "Ledger error: ledger shard hunter2 is sealed and cannot be rotated\nour token = 'hunter2'",
        "```PASSWORD=hunter2```\n```Executor error: Sink error: Pigeon error: refused hunter2```",
        "Ledger error: ledger shard hunter2 is sealed and cannot be rotated\n"
        + "filler\n" * 20_000
        + "password='hunter2'",
    ],
    ids=range(6),
)
def test_a_secret_known_anywhere_in_a_paste_is_masked_everywhere(diagnoser, text):
    diagnosis = diagnoser.diagnose(text)
    assert diagnosis.findings or diagnosis.first_unknown
    assert "hunter2" not in str(diagnosis.to_json())


def test_a_primary_keys_name_is_still_shown_elsewhere():
    assert mask("primary_key = 'uid': column uid not found").endswith("column uid not found")
