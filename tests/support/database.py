"""Looking through the whole database, whatever tables it has."""

from django.db import connection


def tables_holding(*texts):
    """Those with any of these texts in any column, in any letter case."""
    wanted = [text.casefold() for text in texts]

    def holds(value):
        text = bytes(value).decode(errors="ignore") if isinstance(value, bytes) else str(value)
        return any(each in text.casefold() for each in wanted)

    found = set()
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            if any(holds(value) for row in cursor.fetchall() for value in row):
                found.add(table)
    return found
