package dev.whirl;

/** Which levels mean black and white. */
public enum Range {
    /** Black is 0 and white 255. */
    FULL,
    /** Black is 16 and white 235; chroma spans 16 to 240. For YUV and grey video. */
    LIMITED
}
