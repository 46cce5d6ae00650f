import re

from tests.helpers import ROOT

PACKAGE = ROOT / "src/holeinone"
SQL = re.compile(r"\.execute(many)?\(|\b(SELECT|ORDER BY|IS NULL)\b|\bselect\(db")


def test_sql_stands_only_in_the_stores_modules():
    found = {file for file in PACKAGE.rglob("*.py") if SQL.search(file.read_text())}
    others = {file.name for file in found if file.parent != PACKAGE / "club/tables"}
    assert others == {"backup.py", "older_tables.py", "schema.py", "store.py"}
