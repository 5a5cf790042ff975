"""The routes, one subject a file. Their docstrings are the OpenAPI document's descriptions."""
