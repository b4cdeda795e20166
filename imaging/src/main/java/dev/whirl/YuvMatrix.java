package dev.whirl;

/** The weights of red, green and blue in luma, from the ITU-R recommendation of each name. */
public enum YuvMatrix {
    BT601(0.299, 0.114),
    BT709(0.2126, 0.0722),
    /** The non-constant luminance form. */
    BT2020(0.2627, 0.0593);

    private final double red;
    private final double blue;

    YuvMatrix(double red, double blue) {
        this.red = red;
        this.blue = blue;
    }

    public double red() {
        return red;
    }

    public double green() {
        return 1 - red - blue;
    }

    public double blue() {
        return blue;
    }
}
