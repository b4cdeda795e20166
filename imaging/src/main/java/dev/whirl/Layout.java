package dev.whirl;

/**
 * Which channels a picture has and where they lie in memory.
 *
 * <p>Names give the order in memory. Channels are always numbered R, G, B (or Y, U, V, or grey), then alpha, whatever
 * that order. Alpha is straight, not premultiplied. An X is a padding sample that is never read, and that an overlay
 * leaves as it is.
 */
public enum Layout {
    GRAY(0, 0, "Y"),
    GRAY_ALPHA(0, 0, "YA"),
    RGB(0, 0, "RGB"),
    BGR(0, 0, "BGR"),
    RGBA(0, 0, "RGBA"),
    BGRA(0, 0, "BGRA"),
    ABGR(0, 0, "ABGR"),
    RGBX(0, 0, "RGBX"),
    BGRX(0, 0, "BGRX"),
    YUV444(0, 0, "Y", "U", "V"),
    YUV422(1, 0, "Y", "U", "V"),
    YUV420(1, 1, "Y", "U", "V"),
    NV12(1, 1, "Y", "UV");

    private final int chromaShiftX;
    private final int chromaShiftY;

    @SuppressWarnings("ImmutableEnumChecker") // Private and never written.
    private final String[] planes;

    private final String channels;

    Layout(int chromaShiftX, int chromaShiftY, String... planes) {
        this.chromaShiftX = chromaShiftX;
        this.chromaShiftY = chromaShiftY;
        this.planes = planes;
        String color = planes.length > 1 ? "YUV" : planes[0].contains("R") ? "RGB" : "Y";
        this.channels = planes[0].contains("A") ? color + "A" : color;
    }

    /** Colour channels plus alpha. */
    public int channels() {
        return channels.length();
    }

    /** 1 for grey, otherwise 3. */
    public int colorChannels() {
        return channels() - (hasAlpha() ? 1 : 0);
    }

    public boolean hasAlpha() {
        return channels.endsWith("A");
    }

    public boolean isYuv() {
        return planes.length > 1;
    }

    public boolean isGray() {
        return colorChannels() == 1;
    }

    public boolean isSubsampled() {
        return chromaShiftX > 0;
    }

    public int planes() {
        return planes.length;
    }

    /** The plane that holds a channel. */
    public int planeOf(int channel) {
        return Math.min(channel, planes.length - 1);
    }

    /** Where a channel's sample lies within a pixel of its plane, in samples. */
    public int offsetOf(int channel) {
        return planes[planeOf(channel)].indexOf(channels.charAt(channel));
    }

    /** Samples in one pixel of a plane, padding included. */
    public int samplesPerPixel(int plane) {
        return planes[plane].length();
    }

    /** 1 where a plane has half the picture's columns, otherwise 0. */
    public int shiftX(int plane) {
        return plane == 0 ? 0 : chromaShiftX;
    }

    /** 1 where a plane has half the picture's rows, otherwise 0. */
    public int shiftY(int plane) {
        return plane == 0 ? 0 : chromaShiftY;
    }

    /** Columns in a plane; an odd width rounds up. */
    public int planeWidth(int plane, int width) {
        return Math.ceilDiv(width, 1 << shiftX(plane));
    }

    /** Rows in a plane; an odd height rounds up. */
    public int planeHeight(int plane, int height) {
        return Math.ceilDiv(height, 1 << shiftY(plane));
    }
}
