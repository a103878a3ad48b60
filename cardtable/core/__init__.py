"""What every game is made of: cards, piles, options, views and the match."""
