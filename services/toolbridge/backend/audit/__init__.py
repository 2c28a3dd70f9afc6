"""The audit trail. Only `recording` is imported without a store, because SQLAlchemy is slow to."""
