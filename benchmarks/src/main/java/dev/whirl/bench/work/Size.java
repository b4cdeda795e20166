package dev.whirl.bench.work;

/** A picture's size. */
public record Size(int width, int height) {
    private static final int LEAST = 16;
    public static final Size FULL_HD = new Size(1920, 1080);
    public static final Size UHD = new Size(3840, 2160);

    public Size {
        if (height < LEAST || width < height) {
            throw new IllegalArgumentException(
                    "a size must be at least " + LEAST + " high, and no higher than it is wide");
        }
    }

    /** Reads text such as {@code 1920x1080}. */
    public static Size parse(String text) {
        if (!text.matches("\\d+x\\d+")) {
            throw new IllegalArgumentException("a size looks like 1920x1080, not " + text);
        }
        int x = text.indexOf('x');
        return new Size(Integer.parseInt(text.substring(0, x)), Integer.parseInt(text.substring(x + 1)));
    }

    public long pixels() {
        return (long) width * height;
    }

    /** The same shape with a tenth of the pixels, or the smallest size. */
    public Size tenth() {
        return new Size(Math.max(LEAST, (int) Math.round(width / Math.sqrt(10))), Math.max(LEAST, (int)
                Math.round(height / Math.sqrt(10))));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
