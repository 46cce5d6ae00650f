"""The API, driven from its own OpenAPI schema with valid and invalid requests."""

import time

import httpx
import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.processes import server


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_no_request_gets_a_500_or_a_traceback(tmp_path, mode):
    with (
        (tmp_path / "log").open("w") as log,
        server(tmp_path, stderr=log) as (url, _),
        httpx.Client(base_url=url, trust_env=False) as client,
    ):
        plan = {"name": "Cup", "nickname": "Ada", "holes": 3, "closes_at": time.time() + 999}
        ids = [client.post("/api/competitions", json=plan, timeout=240).json()["id"]]
        operations = [
            each.ok()
            for each in schemathesis.openapi.from_url(f"{url}/openapi.json").get_all_operations()
        ]
        statuses = set()
        for operation in operations:
            has_input = operation.body or operation.query or operation.path_parameters
            if has_input and (mode.is_positive or operation.body or operation.query):
                drive(operation, mode, ids, statuses)
    assert len(operations) > 20
    assert {422} < statuses
    assert max(statuses) < 500
    assert "Traceback" not in (tmp_path / "log").read_text()


def drive(operation, mode, ids, statuses):
    @settings(max_examples=2 if operation.path == "/api/import" else 8)
    @given(case=operation.as_strategy(generation_mode=mode), key=st.sampled_from([*ids, None]))
    def send(case, key):
        if key and "key" in (case.path_parameters or {}):
            case.path_parameters["key"] = key
        statuses.add(case.call(timeout=120).status_code)

    if not (mode.is_negative and operation.path == "/api/import"):  # every body fits its schema
        send()
