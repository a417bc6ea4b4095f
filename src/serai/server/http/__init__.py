"""What all routes share: the guard, the caller, refusals, links, the page and the API's reference."""
