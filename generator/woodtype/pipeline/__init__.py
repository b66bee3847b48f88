"""Plan, cache, run in parallel and write safely."""
