"""How the expert thinks: `evidence` reads the round so far, `deals` imagines the unseen cards, `rollouts` plays the
round out, `outlook` says what each ending does to the match, and `search` compares the moves by them.
"""
