"""What people see and press: the Textual app and plain mode."""
