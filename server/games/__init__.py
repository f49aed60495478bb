"""Pure rules. Nothing here touches a clock, a file, a thread or the network."""
