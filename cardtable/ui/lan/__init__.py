"""The screens of LAN play up to the deal, and the invitation at a running table."""
