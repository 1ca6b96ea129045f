"""The runner for Python programs."""
