"""The ways in which a job ends without its result. What its function raises reaches the caller as it is."""

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text


class JobFailed(LudotecaError):
    pass


class JobTimedOut(JobFailed):
    def __init__(self, seconds: float) -> None:
        super().__init__(Text("The server gave up after {n} s. Try again, or with fewer cards.", n=seconds))


class JobOutOfMemory(JobFailed):
    """Also for a worker that died, as it does when a compiled library or the system runs out."""

    def __init__(self) -> None:
        super().__init__(Text("The server ran out of memory for this. Try again with smaller files."))


class Busy(JobFailed):
    def __init__(self) -> None:
        super().__init__(Text("The server has too much to think about just now. Try again in a moment."))
