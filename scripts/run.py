"""Start Parlour from a checkout. Arguments go to the `parlour` command."""

import environment

if __name__ == "__main__":
    environment.enter()

    from parlour.cli import main

    raise SystemExit(main())
