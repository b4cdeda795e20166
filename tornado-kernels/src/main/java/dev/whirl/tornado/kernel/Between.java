package dev.whirl.tornado.kernel;

import uk.ac.manchester.tornado.api.types.arrays.FloatArray;

/** A position between two neighbouring entries of a table in {@code work}, and interpolated reads around it. */
final class Between {
    private final int below;
    private final int above;
    private final float fraction;

    /** Clamped to entries 0 to {@code last}, which lie {@code step} elements apart. */
    Between(float position, int last, int step) {
        float clamped = Math.min(Math.max(position, 0), (float) last);
        int whole = (int) clamped;
        below = whole * step;
        above = Math.min(whole + 1, last) * step;
        fraction = clamped - whole;
    }

    float linear(FloatArray work, int start) {
        float first = work.get(start + below);
        return (work.get(start + above) - first) * fraction + first;
    }

    float bilinear(FloatArray work, int start, Between x) {
        float first = x.linear(work, start + below);
        return (x.linear(work, start + above) - first) * fraction + first;
    }

    float trilinear(FloatArray work, int start, Between y, Between x) {
        float first = y.bilinear(work, start + below, x);
        return (y.bilinear(work, start + above, x) - first) * fraction + first;
    }
}
