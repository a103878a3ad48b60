"""Tables on a network: the protocol, the host, its guests and how they find it."""
