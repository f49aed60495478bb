"""What the table and each game show, offer and announce, for the OpenAPI document."""
