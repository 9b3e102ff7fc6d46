"""Generated requests over the whole schema. `FUZZ_EXAMPLES=500` makes the run a long one."""

import os
import subprocess
import sys
from pathlib import Path

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


def test_no_request_gives_a_500_or_an_answer_off_the_schema(on_postgres, tmp_path):
    server = on_postgres.serve()
    alice = server.player()
    code = server.player().create(open_seats=1, turn_seconds=0)["invite"]["code"]
    # No code can be guessed. A generated wait, or a stream's second message, would never come.
    config = f'max-stream-events = 1\n[parameters]\n"path.code" = "{code}"\n"query.wait" = 0\n'
    (tmp_path / "schemathesis.toml").write_text(config)
    # These two would end the run's own token.
    spared = "delete_player|revoke_current_token"
    result = subprocess.run(
        [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/schema"),
            *("--checks", CHECKS, "--phases", "examples,coverage,fuzzing,stateful"),
            *("--seed", "1", "--max-examples", os.environ.get("FUZZ_EXAMPLES", "12")),
            *("--header", f"Authorization: Bearer {alice.token}"),
            *("--exclude-operation-id-regex", spared, "--generation-database", "none"),
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    print(result.stdout)
    assert result.returncode == 0
    assert server.metric("liarsdice_requests_total", route="/api/v1/games", status="201")
    assert '"level": "error"' not in server.log
