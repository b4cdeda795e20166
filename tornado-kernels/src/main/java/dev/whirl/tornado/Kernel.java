package dev.whirl.tornado;

import dev.whirl.tornado.kernel.BilateralKernel;
import dev.whirl.tornado.kernel.BinKernels;
import dev.whirl.tornado.kernel.BlendKernels;
import dev.whirl.tornado.kernel.GeometryKernels;
import dev.whirl.tornado.kernel.MandelbrotKernel;
import dev.whirl.tornado.kernel.MedianKernels;
import dev.whirl.tornado.kernel.MixKernel;
import dev.whirl.tornado.kernel.PackingKernels;
import dev.whirl.tornado.kernel.PointKernels;
import dev.whirl.tornado.kernel.WindowKernels;
import java.util.Locale;
import uk.ac.manchester.tornado.api.common.TornadoFunctions.Task11;
import uk.ac.manchester.tornado.api.types.arrays.FloatArray;
import uk.ac.manchester.tornado.api.types.arrays.IntArray;

/**
 * Every kernel. All take the same arguments:
 *
 * <ul>
 *   <li>{@code params} and {@code numbers}: the ints and floats of every launch, which may change without compiling;
 *   <li>{@code words} and {@code otherWords}: the arrays that hold the source and the second source, if they are packed;
 *   <li>{@code work}: float planes, which never leave the device;
 *   <li>{@code out}: a stamp for each launch, then the result, then packed intermediates;
 *   <li>five ints that TornadoVM compiles in as constants: the launch's slot, the forms of its target, source and second
 *       source, and a mode of the kernel's own.
 * </ul>
 */
enum Kernel {
    UNPACK(PackingKernels::unpack, PackingKernels.ROWS),
    PACK(PackingKernels::pack, 1),
    LINEAR(PointKernels::linear, PointKernels.ROWS),
    STEPS(PointKernels::steps, 1),
    BILATERAL(BilateralKernel::bilateral, BilateralKernel.ROWS),
    JOINT_BILATERAL(BilateralKernel::jointBilateral, 1),
    WINDOW(WindowKernels::window, WindowKernels.ROWS),
    BOX(WindowKernels::box, 1),
    MEDIAN_OF_NINE(MedianKernels::medianOfNine, MedianKernels.ROWS),
    MEDIAN(MedianKernels::median, 1),
    RESAMPLE(GeometryKernels::resample, GeometryKernels.RESAMPLE_ROWS),
    MOVE(GeometryKernels::move, GeometryKernels.MOVE_ROWS),
    WARP(GeometryKernels::warp, 1),
    BLEND_PIXELS(BlendKernels::blendPixels, BlendKernels.ROWS),
    BLEND_PLANES(BlendKernels::blendPlanes, BlendKernels.PLANE_ROWS),
    MIX(MixKernel::mixWords, MixKernel.ROWS),
    SPLAT(BinKernels::splat, 1),
    SLICE(BinKernels::slice, 1),
    SUMMARIZE(BinKernels::summarize, 1),
    MANDELBROT(MandelbrotKernel::mandelbrot, 1);

    @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
    final Task11<
                    IntArray,
                    FloatArray,
                    IntArray,
                    IntArray,
                    FloatArray,
                    IntArray,
                    Integer,
                    Integer,
                    Integer,
                    Integer,
                    Integer>
            code;

    /** The rows that one thread makes. */
    final int rows;

    Kernel(
            Task11<
                            IntArray,
                            FloatArray,
                            IntArray,
                            IntArray,
                            FloatArray,
                            IntArray,
                            Integer,
                            Integer,
                            Integer,
                            Integer,
                            Integer>
                    code,
            int rows) {
        this.code = code;
        this.rows = rows;
    }

    /** Its name in task graphs and in {@code workgroups.properties}. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
