"""Tables and files that users read and write."""
