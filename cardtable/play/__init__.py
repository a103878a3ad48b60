"""The people at one device: whose turn it is, whose cards may show, and the scene. No toolkit is involved."""
