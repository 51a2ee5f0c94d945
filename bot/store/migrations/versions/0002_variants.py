"""What sets a sighting apart from others of its error."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("sightings", sa.Column("variant", sa.Text()))
