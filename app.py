"""Runs Pathplay from a checkout. The worker process imports this file again: keep it a stub."""

if __name__ == "__main__":
    from puzzles.cli import main

    raise SystemExit(main())
