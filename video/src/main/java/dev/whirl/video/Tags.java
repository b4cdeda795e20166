package dev.whirl.video;

import dev.whirl.Format;

/**
 * How a player should show a clip's samples, beyond what their {@link Format} says. Filtering passes these on.
 *
 * @param pixelAspect the width of a pixel over its height
 * @param primaries the colour primaries, as ITU-T H.273 numbers them: 1 is BT.709, 2 unknown, 9 BT.2020
 * @param transfer the transfer curve, likewise: 1 is BT.709, 2 unknown, 16 PQ, 18 HLG
 */
public record Tags(Ratio pixelAspect, int primaries, int transfer, Siting siting, Scan scan) {
    /** H.273's number for unknown primaries and transfer. */
    public static final int UNKNOWN = 2;

    /** H.273's number for the PQ curve. */
    public static final int PQ = 16;

    /** H.273's number for the HLG curve. */
    public static final int HLG = 18;

    /** Square pixels, whole frames, and nothing known about colour. */
    public static final Tags NONE = new Tags(Ratio.ONE, UNKNOWN, UNKNOWN, Siting.CENTER, Scan.PROGRESSIVE);

    /** Where a subsampled chroma sample lies among the pixels that it covers. */
    public enum Siting {
        LEFT,
        CENTER,
        TOP_LEFT
    }

    /** Whether a frame is one picture or two fields, and which field comes first. */
    public enum Scan {
        PROGRESSIVE,
        TOP_FIRST,
        BOTTOM_FIRST
    }

    /** Whether the transfer curve is PQ or HLG. */
    public boolean isHdr() {
        return transfer == PQ || transfer == HLG;
    }
}
