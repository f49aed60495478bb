"""Tables: who is here, what they may do, and the one path that every change takes."""
