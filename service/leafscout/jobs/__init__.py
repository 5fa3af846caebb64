"""Background jobs. The database owns their state; a Celery message only says which task to try."""
