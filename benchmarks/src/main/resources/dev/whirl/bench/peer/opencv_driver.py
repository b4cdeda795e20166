"""Times OpenCV. Tables and weights are made outside the timed call."""
import math

import cv2
import numpy as np
from cpu_driver import HUE, KERNEL, SATURATION, SEPIA, logo, mask, measure, other, photo, sprite
from driver import H, W, pixels, serve

EDGE = cv2.BORDER_REPLICATE
FILTERS = dict(nearest=cv2.INTER_NEAREST, bilinear=cv2.INTER_LINEAR, bicubic=cv2.INTER_CUBIC,
               lanczos=cv2.INTER_LANCZOS4, area=cv2.INTER_AREA)
GAMMA = np.rint(255 * (np.arange(256) / 255) ** (1 / 2.2)).astype(np.uint8)
nv12 = pixels("photo-nv12", -1)


def blur(image, sigma):
    return cv2.GaussianBlur(image, (2 * math.ceil(3 * sigma) + 1,) * 2, sigma, borderType=EDGE)


def sharpen(image):
    return cv2.addWeighted(image, 2, blur(image, 1), -1, 0)


def resize(name):
    return cv2.resize(photo, (W * 2 // 3, H * 2 // 3), interpolation=FILTERS[name])


def contrast(image):
    return cv2.addWeighted(image, 1.2, image, 0, -0.2 * 127.5)


def gray():
    return cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY)


def sobel():
    luma = gray()
    return cv2.convertScaleAbs(cv2.magnitude(cv2.Sobel(luma, cv2.CV_32F, 1, 0), cv2.Sobel(luma, cv2.CV_32F, 0, 1)))


def equalize():
    luma, *chroma = cv2.split(cv2.cvtColor(photo, cv2.COLOR_BGR2YCrCb))
    return cv2.cvtColor(cv2.merge([cv2.equalizeHist(luma), *chroma]), cv2.COLOR_YCrCb2BGR)


def square(radius):
    return np.ones((2 * int(radius) + 1,) * 2, np.uint8)


def blend(rgba, onto):
    """A call that lays `rgba` over a picture of its size."""
    color, alpha = np.ascontiguousarray(rgba[..., 2::-1]), rgba[..., 3].astype(np.float32) / 255
    rest = 1 - alpha
    return lambda: cv2.blendLinear(color, onto, alpha, rest)


def overlay(kind):
    if kind == "full":
        return blend(sprite, photo)
    area = np.s_[8:8 + H // 8, 8:8 + W // 8]
    corner = blend(logo, photo[area])

    def call():
        out = photo.copy()
        out[area] = corner()
        return out
    return call


def rotate(degrees):
    if degrees == "90":
        return lambda: cv2.rotate(photo, cv2.ROTATE_90_CLOCKWISE)
    matrix = cv2.getRotationMatrix2D(((W - 1) / 2, (H - 1) / 2), -float(degrees), 1)
    return lambda: cv2.warpAffine(photo, matrix, (W, H))


def convert(layout):
    if layout == "yuv420":
        return lambda: cv2.cvtColor(photo, cv2.COLOR_BGR2YUV_I420)
    return lambda: cv2.cvtColor(nv12.reshape(-1, W), cv2.COLOR_YUV2BGR_NV12)


def joint(window):
    if hasattr(cv2, "ximgproc"):
        return lambda: cv2.ximgproc.jointBilateralFilter(other, photo, int(window), 25, 3)


def threshold(level):
    how = (0, 255, cv2.THRESH_OTSU) if level == "otsu" else (int(level), 255, cv2.THRESH_BINARY)
    return lambda: cv2.threshold(gray(), *how)[1]


serve(f"OpenCV {cv2.__version__}, {cv2.getNumThreads()} threads", dict(
    bilateral=lambda window: lambda: cv2.bilateralFilter(photo, int(window), 25, 3),
    jointbilateral=joint,
    blur=lambda sigma: lambda: blur(photo, float(sigma)),
    box=lambda radius: lambda: cv2.blur(photo, square(radius).shape, borderType=EDGE),
    sharpen=lambda: lambda: sharpen(photo),
    convolve=lambda: lambda: cv2.filter2D(photo, -1, KERNEL, borderType=EDGE),
    sobel=lambda: sobel,
    median=lambda radius: lambda: cv2.medianBlur(photo, 2 * int(radius) + 1),
    erode=lambda radius: lambda: cv2.erode(photo, square(radius)),
    dilate=lambda radius: lambda: cv2.dilate(photo, square(radius)),
    resize=lambda name: lambda: resize(name),
    fit=lambda: lambda: cv2.resize(photo, (W // 5, round(H * (W // 5) / W)), interpolation=cv2.INTER_AREA),
    cover=lambda: lambda: cv2.resize(photo[:, (W - H) // 2:(W + H) // 2], (H // 3,) * 2, interpolation=cv2.INTER_AREA),
    crop=lambda: lambda: photo[H // 4:H // 4 + H // 2, W // 4:W // 4 + W // 2].copy(),
    pad=lambda: lambda: cv2.copyMakeBorder(photo, 32, 32, 32, 32, cv2.BORDER_CONSTANT),
    flip=lambda: lambda: cv2.flip(photo, 1),
    rotate=rotate,
    affine=lambda: lambda: cv2.warpAffine(photo, np.array([[1, 0.2, 0.1], [0, 1, 0]]), (W, H)),
    perspective=lambda: lambda: cv2.warpPerspective(photo, np.array([[1, 0, 0], [0, 1, 0], [0.1 / W, 0, 1]]), (W, H)),
    grayscale=lambda: gray,
    invert=lambda: lambda: cv2.bitwise_not(photo),
    brightness=lambda: lambda: cv2.add(photo, (20, 20, 20, 0)),
    contrast=lambda: lambda: contrast(photo),
    gamma=lambda: lambda: cv2.LUT(photo, GAMMA),
    saturation=lambda: lambda: cv2.transform(photo, SATURATION),
    hue=lambda: lambda: cv2.transform(photo, HUE),
    colormatrix=lambda: lambda: cv2.transform(photo, SEPIA),
    threshold=threshold,
    equalize=lambda: equalize,
    histogram=lambda: lambda: np.hstack([cv2.calcHist([photo], [c], None, [256], [0, 256]) for c in (2, 1, 0)]),
    format=convert,
    overlay=overlay,
    mask=lambda: lambda: cv2.merge([mask, photo]),
    crossfade=lambda: lambda: cv2.addWeighted(photo, 0.7, other, 0.3, 0),
    pipeline=lambda: lambda: cv2.LUT(contrast(cv2.transform(sharpen(resize("bicubic")), SATURATION)), GAMMA),
), measure)
