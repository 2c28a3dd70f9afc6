"""Audit records, from the script that makes them until the database has them."""
