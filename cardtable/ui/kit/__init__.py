"""What every screen is made of. All of it shows text literally, and works by keyboard or mouse alone."""
