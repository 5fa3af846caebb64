"""The Leafscout service, command line and client."""
