"""What every feature builds on: database, storage, access, limits, metrics and logs."""
