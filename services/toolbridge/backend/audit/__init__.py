"""The audit trail.

Without a database only `recording` is imported, since SQLAlchemy loads slowly.
"""
