"""What the drivers of OpenCV and libvips share: the clock, and the numbers that Works.java also uses."""
import statistics
import time

import numpy as np
from driver import SECONDS, H, W, pixels

photo, other = pixels("photo", H, W, 3), pixels("other", H, W, 3)
sprite, mask = pixels("sprite", H, W, 4), pixels("mask", H, W)
logo = pixels("logo", H // 8, W // 8, 4)

LUMA = np.array([0.114, 0.587, 0.299])
SATURATION = 1.3 * np.eye(3) - 0.3 * LUMA
SEPIA = np.array([[0.13, 0.53, 0.27], [0.17, 0.69, 0.35], [0.19, 0.77, 0.39]])
_YUV = np.array([LUMA, ([1, 0, 0] - LUMA) / 1.772, ([0, 0, 1] - LUMA) / 1.402])
_COS, _SIN = np.cos(np.radians(30)), np.sin(np.radians(30))
HUE = np.linalg.inv(_YUV) @ np.array([[1, 0, 0], [0, _COS, -_SIN], [0, _SIN, _COS]]) @ _YUV
KERNEL = np.array([[0, -1, 0], [-1, 5, -1], [0, -1, 0]], np.float32)


def measure(call):
    """The median time in milliseconds, and a result."""
    result, times = call(), []
    while len(times) < 3 or sum(times) < SECONDS:
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times), result
