"""Results from a real table, which count once the other players or an owner confirm them."""
