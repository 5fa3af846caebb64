"""`python -m tests.jobs.toy_service serve`: the real commands and workers, with the toy jobs registered."""

import sys

from leafscout import cli
from leafscout.worker import consumer, supervisor
from tests.jobs import toy

if __name__ == "__main__":
    toy.register()
    supervisor.CONSUMER = "tests.jobs.toy_service"
    if sys.argv[1:]:
        cli.main()
    else:
        consumer.main()
