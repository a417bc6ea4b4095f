"""How the sending of an alert can fail."""


class NotDelivered(Exception):
    """It may work later. The cause goes to the log, so it holds no address."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Gone(Exception):
    """The subscription no longer exists."""
