"""Times the reference PTX kernels, with CuPy. The last two arguments are their folder and the kernel clock's library."""
import ctypes
import pathlib
import re
import statistics
import sys

import cupy
import numpy as np
from cupy.cuda import runtime, texture
from driver import FOLDER, H, W, pixels, serve

FADE_FRAMES = 30
CLOCK = ctypes.CDLL(sys.argv[6])
CLOCK.kernel_clock_millis.restype = ctypes.c_double


def kernel(module, entry):
    source = (pathlib.Path(sys.argv[5]) / f"{module}.ptx").read_text()
    if module == "mandelbrot":
        # It predates current drivers: raise its target, and trap in place of its last block, which calls into ISPC's runtime.
        source = re.sub(r"\.func .*?\)\n;\n", "", source, flags=re.DOTALL).partition("BB0_18:")[0] + "BB0_18:\n\ttrap;\n}\n"
        source = source.replace(".version 3.1", ".version 7.0").replace("sm_35, texmode_independent", "sm_75").replace(".entry", ".visible .entry")
    loadable = FOLDER / f"{module}.ptx"
    loadable.write_text(source.replace(".version 9.3", ".version 9.0"))
    return cupy.RawModule(path=str(loadable)).get_function(entry)


def ints(*values):
    return [np.int32(value) for value in values]


def blocks(width, height):
    return (W + width - 1) // width, (H + height - 1) // height


def sampled(plane):
    """A plane as a texture of point samples from 0 to 1."""
    array = texture.CUDAarray(texture.ChannelFormatDescriptor(8, 0, 0, 0, runtime.cudaChannelFormatKindUnsigned), W, H)
    array.copy_from(np.ascontiguousarray(plane))
    return texture.TextureObject(
        texture.ResourceDescriptor(runtime.cudaResourceTypeArray, cuArr=array),
        texture.TextureDescriptor(
            (runtime.cudaAddressModeClamp, runtime.cudaAddressModeClamp), runtime.cudaFilterModePoint, runtime.cudaReadModeNormalizedFloat))


# Each job is a kernel, its grid, its block, its arguments, a call that gives its result, and the frames that a launch makes.
def bilateral(window):
    photo = pixels("photo", H, W, 3)
    planes = [cupy.zeros((H, W), np.uint8) for _ in range(3)]
    arguments = [sampled(photo[..., c]) for c in range(3)] + planes + ints(W, H, W, W, H, W, int(window)) + [np.float32(3), np.float32(25)]
    return kernel("bilateral", "Process_uchar"), blocks(32, 16), (32, 16), arguments, lambda: np.dstack([p.get() for p in planes]), 1


def fade(layout):
    first, last = cupy.asarray(pixels("photo-" + layout, -1)), cupy.asarray(pixels("other-" + layout, -1))
    frames, threads = cupy.zeros(FADE_FRAMES * first.size, np.uint8), 2 ** 20
    length, each = np.uint64(first.size), np.uint64((frames.size + threads - 1) // threads)
    arguments = [first, length, last, length, np.uint16(FADE_FRAMES), np.uint64(threads), each, frames]
    return kernel("cross_fade", "cross_fade"), (threads // 256,), (256,), arguments, lambda: frames[9 * first.size:10 * first.size].get(), FADE_FRAMES


def blend(layout):
    surface = cupy.asarray(pixels("photo-" + layout, -1))
    arguments = [surface, np.int32(4 * W if layout == "bgrx" else W)]
    if layout == "nv12":
        arguments += [surface[W * H:], np.int32(W)]
    arguments += ints(W, H) + [cupy.asarray(pixels("sprite", -1))] + ints(W, H, 0, 0)
    side = 32 if layout == "nv12" else 16
    return kernel("cursor_blend", "blend_" + layout.replace("bgrx", "argb")), blocks(side, side), (16, 16), arguments, surface.get, 1


def mandelbrot():
    counts = cupy.zeros((H, W), np.int32)
    view = [np.float32(-2), np.float32(3) / np.float32(W), np.float32(-1), np.float32(2) / np.float32(H)]
    arguments = view + ints(W, H, 32, 4, 256) + [counts]
    return kernel("mandelbrot", "mandelbrot_scanline"), (W // 32, H // 4), (32,), arguments, lambda: counts.get().astype(np.float32), 1


def measure(job):
    launch, grid, block, arguments, result, frames = job
    launch(grid, block, tuple(arguments))
    first = result()
    if CLOCK.kernel_clock_run(1) != 0:
        raise RuntimeError("the kernel clock did not start")
    times = []
    for _ in range(13):
        launch(grid, block, tuple(arguments))
        runtime.deviceSynchronize()
        times.append(CLOCK.kernel_clock_millis())
    CLOCK.kernel_clock_run(0)
    return statistics.median(times) / frames, first


serve(f"reference PTX through CuPy {cupy.__version__}", dict(bilateral=bilateral, fade=fade, blend=blend, mandelbrot=mandelbrot), measure)
