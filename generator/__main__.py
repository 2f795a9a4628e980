import atexit
import gc


def main() -> None:
    # Nearly all that a command makes lives until it ends, so searching it for garbage is time lost.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        from generator.cli import run  # loading takes long enough for a Ctrl-C to land in it

        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
