package dev.whirl.golden;

import dev.whirl.Depth;
import dev.whirl.Picture;
import dev.whirl.Plane;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * How Whirl did on one case.
 *
 * @param expected the reference's output: 8-bit samples, or counts as floats
 * @param largestError in levels, or in iterations
 * @param equalPercent the share of samples that are equal
 * @param faults each rule that the result broke
 */
public record Outcome(
        String name,
        Picture expected,
        Picture actual,
        Tolerance tolerance,
        long largestError,
        double equalPercent,
        List<String> faults) {

    public Outcome {
        faults = List.copyOf(faults);
    }

    /** Compares every stored sample of two pictures, and adds what that finds to the case's own faults. */
    static Outcome of(String name, Picture expected, Picture actual, Tolerance tolerance, List<String> ownFaults) {
        actual.require(expected.width(), expected.height(), expected.format());
        Depth depth = expected.format().depth();
        long largest = 0;
        long equal = 0;
        long samples = 0;
        for (int p = 0; p < expected.planes().size(); p++) {
            long rowBytes = expected.format().rowBytes(p, expected.width());
            for (int y = 0; y < expected.layout().planeHeight(p, expected.height()); y++) {
                for (long at = 0; at < rowBytes; at += depth.bytes()) {
                    double error =
                            Math.abs(sample(expected.plane(p), depth, y, at) - sample(actual.plane(p), depth, y, at));
                    largest = Math.max(largest, (long) Math.ceil(error));
                    equal += error == 0 ? 1 : 0;
                    samples++;
                }
            }
        }
        double percent = 100.0 * equal / samples;
        List<String> faults = new ArrayList<>();
        if (largest > tolerance.error()) {
            faults.add("a sample is off by " + largest);
        } else if (percent < tolerance.equalPercent()) {
            faults.add((samples - equal) + " of " + samples + " samples differ");
        }
        faults.addAll(ownFaults);
        return new Outcome(name, expected, actual, tolerance, largest, percent, faults);
    }

    private static double sample(Plane plane, Depth depth, int y, long at) {
        return depth == Depth.F32
                ? plane.bytes().get(ValueLayout.JAVA_FLOAT_UNALIGNED, plane.row(y) + at)
                : Byte.toUnsignedInt(plane.bytes().get(ValueLayout.JAVA_BYTE, plane.row(y) + at));
    }

    public boolean passed() {
        return faults.isEmpty();
    }

    /** The share of equal samples, rounded down so that 100% means all. */
    public String equalShare() {
        return String.format(Locale.ROOT, "%.2f%%", Math.floor(equalPercent * 100) / 100);
    }

    /** "ok", or "FAIL" and the faults. */
    public String verdict() {
        return passed() ? "ok" : "FAIL: " + String.join("; ", faults);
    }
}
