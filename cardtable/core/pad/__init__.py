"""What a game builds its score pad on: typed hands, a round's questions, and the standings."""
