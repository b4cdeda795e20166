package dev.whirl.tornado;

import static dev.whirl.tornado.kernel.PointKernels.STEP_SIZE;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Field;
import dev.whirl.graph.Step;
import dev.whirl.tornado.kernel.Matrix;
import dev.whirl.tornado.kernel.PointKernels;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** A point node's steps as the floats that {@link PointKernels} read. */
record StepTable(List<Step> steps, int channels, List<Region> tables) {
    /** The commonest clamp. */
    static final Step LEVELS = new Step.Clamp(0, 255);

    /** The lane of a channel: the second of two goes where alpha does. */
    private static int lane(int channel, int of) {
        return of == 2 && channel == 1 ? 3 : channel;
    }

    /** A value for each channel, as four lanes. */
    static float[] byLane(List<Float> values) {
        float[] lanes = new float[4];
        for (int c = 0; c < values.size(); c++) {
            lanes[lane(c, values.size())] = values.get(c);
        }
        return lanes;
    }

    private static int kind(Step step) {
        return switch (step) {
            case Step.Linear _ -> PointKernels.LINEAR;
            case Step.Clamp _ -> PointKernels.CLAMP;
            case Step.Power _ -> PointKernels.POWER;
            case Step.Threshold _ -> PointKernels.THRESHOLD;
            case Step.Curve _ -> PointKernels.CURVE;
            case Step.Cube _ -> PointKernels.CUBE;
            case Step.Premultiply _ -> PointKernels.PREMULTIPLY;
            case Step.Unpremultiply _ -> PointKernels.UNPREMULTIPLY;
            case Step.ScaleAlpha _ -> PointKernels.SCALE_ALPHA;
            case Step.Hypot _ -> PointKernels.HYPOT;
            case Step.Over _ -> PointKernels.OVER;
            case Step.Towards _ -> PointKernels.TOWARDS;
        };
    }

    /** The kind of a step, or 0 for a clamp that the step before it does. */
    private int kindAt(int index) {
        if (clampsAfter(index - 1)) {
            return 0;
        }
        return kind(steps.get(index)) | (clampsAfter(index) ? PointKernels.THEN_CLAMP : 0);
    }

    private boolean clampsAfter(int index) {
        return index >= 0
                && index + 1 < steps.size()
                && steps.get(index) instanceof Step.Linear
                && steps.get(index + 1).equals(LEVELS);
    }

    /** How many steps the kernel takes. */
    int count() {
        return (int) IntStream.range(0, steps.size())
                .filter(index -> kindAt(index) != 0)
                .count();
    }

    /** The mode of {@link PointKernels#steps}. */
    int mode() {
        int mode = 0;
        boolean color = false;
        boolean alpha = false;
        int current = channels;
        for (int i = 0; i < steps.size(); i++) {
            if (i == 0 && steps.getFirst() instanceof Step.Linear) {
                mode = PointKernels.LEADING | (clampsAfter(0) ? PointKernels.LEADING_CLAMPS : 0);
            } else if (steps.get(i) instanceof Step.Linear(ColorMatrix matrix)) {
                mode |= kindAt(i) | (matrix.inputs() > current ? PointKernels.LATE_SECOND : 0);
                color |= current > 2;
                alpha |= current % 2 == 0;
            } else {
                mode |= kindAt(i);
            }
            current = steps.get(i).channels(current);
        }
        return mode | (((color ? 3 : 1) + (alpha ? 1 : 0)) << PointKernels.WIDEST_AT);
    }

    /** The floats of a {@link Matrix}. */
    static float[] floatsOf(ColorMatrix matrix) {
        float[] floats = new float[Matrix.FLOATS];
        linear(matrix, matrix.inputs(), floats);
        return floats;
    }

    /** Only right once the tables have their places. */
    float[] numbers() {
        float[] numbers = new float[count() * STEP_SIZE];
        Iterator<Region> nextTable = tables.iterator();
        int current = channels;
        int at = 0;
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            float[] own = new float[STEP_SIZE - 1];
            switch (step) {
                case Step.Linear(ColorMatrix matrix) -> linear(matrix, current, own);
                case Step.Clamp(float low, float high) -> own = new float[] {low, high};
                case Step.Power(int count, float exponent) -> first(count, current, own)[4] = exponent;
                case Step.Threshold(int count, float level) -> first(count, current, own)[4] = level;
                case Step.Curve _, Step.Cube _ -> table(nextTable.next(), current, own);
                case Step.Towards(Field field) -> {
                    own = new float[] {
                        0, 0, 0, 0, field.x(), field.y(), field.gain(), field.offset(), field.eased() ? 1 : 0
                    };
                    own[shapeIndex(field.shape())] = 1;
                }
                default -> {}
            }
            if (kindAt(i) != 0) {
                numbers[at] = (float) kindAt(i);
                System.arraycopy(own, 0, numbers, at + 1, own.length);
                at += STEP_SIZE;
            }
            current = step.channels(current);
        }
        return numbers;
    }

    private static int shapeIndex(Field.Shape shape) {
        return switch (shape) {
            case RAMP -> 0;
            case DISTANCE -> 1;
            case ANGLE -> 2;
            case NOISE -> 3;
        };
    }

    private static void linear(ColorMatrix matrix, int current, float[] own) {
        for (int out = 0; out < matrix.outputs(); out++) {
            int lane = lane(out, matrix.outputs());
            own[lane] = (float) matrix.constant(out);
            for (int in = 0; in < matrix.inputs(); in++) {
                int column = in < current
                        ? lane(in, current)
                        : Matrix.FLOATS / 4 + lane(in - current, matrix.inputs() - current);
                own[4 + 4 * column + lane] = (float) matrix.weight(out, in);
            }
        }
    }

    private static float[] first(int count, int current, float[] own) {
        for (int c = 0; c < Math.min(count, current); c++) {
            own[lane(c, current)] = 1;
        }
        return own;
    }

    private static void table(Region table, int current, float[] own) {
        first(table.channels(), current, own);
        for (int c = 0; c < Math.min(table.channels(), current); c++) {
            long row = table.startOf(c) / PointKernels.ALIGNMENT;
            own[4 + lane(c, current)] = (float) row;
        }
        own[8] = (float) table.pitch();
        own[9] = (float) (table.rect().width() - 1);
    }
}
