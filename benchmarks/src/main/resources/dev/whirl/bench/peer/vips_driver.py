"""Times libvips from memory to memory, through its C API, with its operation cache off."""
import ctypes.util
import weakref
from ctypes import CDLL, byref, c_char_p, c_double, c_size_t, c_ubyte, c_void_p

import numpy as np
from cpu_driver import HUE, KERNEL, LUMA, SATURATION, SEPIA, logo, mask, measure, other, photo, sprite
from driver import H, W, serve

vips = CDLL(ctypes.util.find_library("vips") or "libvips.so.42")
for maker in ("new_from_memory_copy", "new_matrix_from_array", "write_to_memory"):
    getattr(vips, f"vips_image_{maker}").restype = c_void_p
vips.vips_error_buffer.restype = vips.vips_version_string.restype = c_char_p
vips.vips_init(b"whirl-benchmarks")
vips.vips_cache_set_max(0)

UCHAR, INTEGER, SRGB, MORE, CLOCKWISE, HORIZONTAL = 0, 0, 22, 4, 1, 0
KERNELS = dict(nearest=0, bilinear=1, bicubic=2, lanczos=5)


class Image(c_void_p):
    def __del__(self):
        if self.value:
            vips.g_object_unref(self)


def argument(value):
    return c_double(value) if isinstance(value, float) else value


def op(name, inputs, *arguments, **options):
    """Calls vips_NAME(inputs..., &out, arguments..., options..., NULL)."""
    out = Image()
    named = [part for key, value in options.items() for part in (key.encode(), argument(value))]
    inputs = inputs if isinstance(inputs, tuple) else (inputs,)
    if getattr(vips, f"vips_{name}")(*inputs, byref(out), *map(argument, arguments), *named, None):
        raise RuntimeError(vips.vips_error_buffer().decode())
    return out


def image(array):
    array = np.ascontiguousarray(np.atleast_3d(array))
    height, width, bands = array.shape
    made = Image(vips.vips_image_new_from_memory_copy(c_void_p(array.ctypes.data), c_size_t(array.size), width, height, bands, UCHAR))
    return op("copy", made, interpretation=SRGB) if bands > 1 else made


def matrix(rows, scale=1.0):
    rows = np.ascontiguousarray(np.atleast_2d(rows), np.float64)
    made = Image(vips.vips_image_new_matrix_from_array(rows.shape[1], rows.shape[0], c_void_p(rows.ctypes.data), rows.size))
    vips.vips_image_set_double(made, b"scale", c_double(scale))
    return made


def computed(build):
    """Builds a lazy image and computes it into new memory."""
    result, size = build(), c_size_t()
    address = vips.vips_image_write_to_memory(result, byref(size))
    if not address:
        raise RuntimeError(vips.vips_error_buffer().decode())
    memory = (c_ubyte * size.value).from_address(address)
    weakref.finalize(memory, vips.g_free, c_void_p(address))
    return np.frombuffer(memory, np.uint8)


PHOTO, OTHER, SPRITE, MASK = image(photo), image(other), image(sprite), image(mask)


def blur(source, sigma):
    return op("gaussblur", source, sigma, min_ampl=0.011)


def sharpen(source):
    return op("cast", op("subtract", (op("add", (source, source)), blur(source, 1.0))), UCHAR)


def mix(source, rows):
    return op("cast", op("recomb", source, matrix(rows)), UCHAR)


def resize(name):
    return op("resize", PHOTO, 2 / 3, kernel=KERNELS[name])


def contrast(source):
    return op("linear1", source, 1.2, -0.2 * 127.5, uchar=1)


def rank(radius, place):
    side = 2 * int(radius) + 1
    return lambda: op("rank", PHOTO, side, side, int(place * (side * side - 1)))


def box(radius):
    side = 2 * int(radius) + 1
    return lambda: op("convsep", PHOTO, matrix(np.ones(side), side), precision=INTEGER)


def rotate(degrees):
    if degrees == "90":
        return lambda: op("rot", PHOTO, CLOCKWISE)

    def build():
        turned = op("rotate", PHOTO, float(degrees))
        width, height = vips.vips_image_get_width(turned), vips.vips_image_get_height(turned)
        return op("embed", turned, (W - width) // 2, (H - height) // 2, W, H)
    return build


def overlay(kind):
    rgba = sprite if kind == "full" else logo
    color, alpha = image(rgba[..., 2::-1]), image(rgba[..., 3])
    if kind == "full":
        return lambda: op("ifthenelse", (alpha, color, PHOTO), blend=1)
    return lambda: op("insert", (PHOTO, op("ifthenelse", (alpha, color, op("crop", PHOTO, 8, 8, W // 8, H // 8)), blend=1)), 8, 8)


def crossfade():
    share = image(np.full((H, W), round(0.3 * 255), np.uint8))
    return lambda: op("ifthenelse", (share, OTHER, PHOTO), blend=1)


serve(f"libvips {vips.vips_version_string().decode()}, {vips.vips_concurrency_get()} threads", dict(
    blur=lambda sigma: lambda: blur(PHOTO, float(sigma)),
    box=box,
    sharpen=lambda: lambda: sharpen(PHOTO),
    convolve=lambda: lambda: op("conv", PHOTO, matrix(KERNEL), precision=INTEGER),
    sobel=lambda: lambda: op("sobel", mix(PHOTO, LUMA)),
    median=lambda radius: rank(radius, 0.5),
    erode=lambda radius: rank(radius, 0),
    dilate=lambda radius: rank(radius, 1),
    resize=lambda name: (lambda: resize(name)) if name in KERNELS else None,
    fit=lambda: lambda: op("resize", PHOTO, W // 5 / W, kernel=KERNELS["bicubic"]),
    cover=lambda: lambda: op("resize", op("crop", PHOTO, (W - H) // 2, 0, H, H), H // 3 / H, kernel=KERNELS["bicubic"]),
    crop=lambda: lambda: op("crop", PHOTO, W // 4, H // 4, W // 2, H // 2),
    pad=lambda: lambda: op("embed", PHOTO, 32, 32, W + 64, H + 64),
    flip=lambda: lambda: op("flip", PHOTO, HORIZONTAL),
    rotate=rotate,
    affine=lambda: lambda: op("crop", op("affine", PHOTO, 1.0, 0.2, 0.0, 1.0), 0, 0, W, H),
    grayscale=lambda: lambda: mix(PHOTO, LUMA),
    invert=lambda: lambda: op("invert", PHOTO),
    brightness=lambda: lambda: op("linear1", PHOTO, 1.0, 20.0, uchar=1),
    contrast=lambda: lambda: contrast(PHOTO),
    gamma=lambda: lambda: op("gamma", PHOTO, exponent=2.2),
    saturation=lambda: lambda: mix(PHOTO, SATURATION),
    hue=lambda: lambda: mix(PHOTO, HUE),
    colormatrix=lambda: lambda: mix(PHOTO, SEPIA),
    threshold=lambda level: None if level == "otsu" else lambda: op("relational_const1", op("recomb", PHOTO, matrix(LUMA)), MORE, float(level)),
    equalize=lambda: lambda: op("hist_equal", PHOTO),
    histogram=lambda: lambda: op("hist_find", PHOTO),
    overlay=overlay,
    flatten=lambda: lambda: op("flatten", SPRITE),
    mask=lambda: lambda: op("bandjoin2", (MASK, PHOTO)),
    crossfade=crossfade,
    pipeline=lambda: lambda: op("gamma", contrast(mix(sharpen(resize("bicubic")), SATURATION)), exponent=2.2),
), lambda build: measure(lambda: computed(build)))
