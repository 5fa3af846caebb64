import importlib
import subprocess
import sys
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

import leafscout
from leafscout.infra.database import Base
from leafscout.infra.errors import ConfigurationError
from leafscout.infra.schema import migrate

# Imports first, then waits for a line, so that all the processes reach the database together.
RACER = """
import alembic.command
from leafscout.cli import main
import leafscout.worker.background
print(flush=True)
input()
main(["migrate"])
"""


def test_migrations_build_exactly_the_tables(services):
    for tables in Path(leafscout.__file__).parent.glob("*/tables.py"):
        importlib.import_module(f"leafscout.{tables.parent.name}.tables")
    with services.db.read() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Base.metadata) == []


def test_replicas_may_migrate_at_once(settings):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    racers = [
        subprocess.Popen([sys.executable, "-c", RACER], env=settings.as_environment(), **pipes)
        for _ in range(3)
    ]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    outputs = [racer.communicate()[0] for racer in racers]
    assert [racer.returncode for racer in racers] == [0, 0, 0], outputs


def test_a_database_from_a_newer_release_is_refused(services):
    with services.db.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(ConfigurationError, match="newer Leafscout"):
        migrate(services.db)
