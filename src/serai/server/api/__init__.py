"""The shapes of all that crosses the wire. They serve validation, the API's reference and the page's types."""
