"""What the Python drivers share: the inputs, and the line protocol that Driver.java describes."""
import pathlib
import sys

import numpy as np

FOLDER = pathlib.Path(sys.argv[1])
W, H, SECONDS = int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])


def pixels(name, *shape):
    return np.fromfile(FOLDER / f"{name}.raw", np.uint8).reshape(shape)


def serve(version, rows, measure):
    """Answers requests. `rows` maps a row's first word to a function of its other words, which gives what to measure or None."""
    print("ok", version, flush=True)
    for line in sys.stdin:
        name, *words = line.split()
        try:
            job = rows[name](*words) if name in rows else None
            if job is None:
                print("none", flush=True)
                continue
            millis, result = measure(job)
            np.ascontiguousarray(result).tofile(FOLDER / "result.raw")
            print("ok", millis, flush=True)
        except Exception as error:
            print("failed", " ".join(repr(error).split()), flush=True)
