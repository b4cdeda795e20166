"""Runs OpenCV's bilateral filter over a folder, on all cores. Usage: opencv_folder.py IN_DIR OUT_DIR"""
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2

source, target = sys.argv[1:]


def convert(name):
    smooth = cv2.bilateralFilter(cv2.imread(os.path.join(source, name)), 9, 25, 3)
    if not cv2.imwrite(os.path.join(target, name), smooth, [cv2.IMWRITE_JPEG_QUALITY, 90] if name.endswith(".jpg") else []):
        raise OSError("cannot write " + name)


with ThreadPoolExecutor(os.cpu_count()) as pool:
    list(pool.map(convert, os.listdir(source)))
