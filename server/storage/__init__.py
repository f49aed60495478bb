"""Tables on disk: small TinyDB files, each written whole or not at all."""
