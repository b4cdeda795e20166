package dev.whirl.tornado;

import static dev.whirl.tornado.kernel.PointKernels.STEP_SIZE;

import dev.whirl.graph.ColorMatrix;
import dev.whirl.graph.Field;
import dev.whirl.graph.Step;
import dev.whirl.tornado.kernel.PointKernels;
import java.util.Iterator;
import java.util.List;

/** A point node's steps as the floats that {@link PointKernels} read. */
record StepTable(List<Step> steps, int channels, int secondChannels, List<Region> tables) {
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

    int kinds() {
        return steps.stream().mapToInt(StepTable::kind).reduce(0, (a, b) -> a | b);
    }

    /** Whether {@link PointKernels#linear} can run these steps. */
    boolean isLinear() {
        return steps.getFirst() instanceof Step.Linear
                && (steps.size() == 1 || (steps.size() == 2 && steps.getLast() instanceof Step.Clamp));
    }

    /** Only right once the tables have their places. */
    float[] numbers() {
        float[] numbers = new float[steps.size() * STEP_SIZE];
        Iterator<Region> nextTable = tables.iterator();
        int current = channels;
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
            numbers[i * STEP_SIZE] = (float) kind(step);
            System.arraycopy(own, 0, numbers, i * STEP_SIZE + 1, own.length);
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

    private void linear(ColorMatrix matrix, int current, float[] own) {
        for (int out = 0; out < matrix.outputs(); out++) {
            int lane = lane(out, matrix.outputs());
            own[lane] = (float) matrix.constant(out);
            for (int in = 0; in < matrix.inputs(); in++) {
                int column = in < current ? lane(in, current) : 4 + lane(in - current, secondChannels);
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
