"""What carries messages between a session and the reader's browser."""
