package dev.whirl.tornado;

import dev.whirl.tornado.kernel.BilateralKernel;
import dev.whirl.tornado.kernel.BinKernels;
import dev.whirl.tornado.kernel.BlendKernels;
import dev.whirl.tornado.kernel.ByteRankKernels;
import dev.whirl.tornado.kernel.CountKernel;
import dev.whirl.tornado.kernel.Form;
import dev.whirl.tornado.kernel.GeometryKernels;
import dev.whirl.tornado.kernel.MandelbrotKernel;
import dev.whirl.tornado.kernel.MedianKernels;
import dev.whirl.tornado.kernel.NineKernel;
import dev.whirl.tornado.kernel.PackingKernels;
import dev.whirl.tornado.kernel.PointKernels;
import dev.whirl.tornado.kernel.ResampleKernel;
import dev.whirl.tornado.kernel.StreamKernels;
import dev.whirl.tornado.kernel.WindowKernels;
import dev.whirl.tornado.kernel.YuvKernel;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import uk.ac.manchester.tornado.api.KernelContext;
import uk.ac.manchester.tornado.api.TaskGraph;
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
    PACK_YUV(YuvKernel::packYuv, YuvKernel.ROWS),
    STEPS(PointKernels::steps, PointKernels.PIXELS),
    BILATERAL(BilateralKernel::bilateral, 1),
    JOINT_BILATERAL(BilateralKernel::jointBilateral, 1),
    WINDOW(WindowKernels::window, WindowKernels.ROWS),
    WEIGH_NINE(NineKernel::weighNine, NineKernel.ROWS),
    BOX(WindowKernels::box, 1),
    RANK_OF_BYTES(ByteRankKernels::rankOfBytes, ByteRankKernels.ROWS),
    MEDIAN_OF_25(ByteRankKernels::medianOf25, ByteRankKernels.MEDIAN_ROWS),
    MEDIAN_OF_NINE(MedianKernels::medianOfNine, MedianKernels.ROWS),
    MEDIAN(MedianKernels::median, 1),
    RESAMPLE(ResampleKernel::resample, 1),
    CONVOLVE_BOTH(ResampleKernel::convolveBoth, 1),
    PICK(GeometryKernels::pick, GeometryKernels.ROWS),
    MOVE(GeometryKernels::move, GeometryKernels.ROWS),
    /** A move that transposes, which wants other work groups. */
    TURN(GeometryKernels::move, GeometryKernels.ROWS),
    WARP(GeometryKernels::warp, GeometryKernels.ROWS),
    BLEND_PIXELS(BlendKernels::blendPixels, BlendKernels.ROWS),
    BLEND_PLANES(BlendKernels::blendPlanes, BlendKernels.PLANE_ROWS),
    MIX(StreamKernels::mixWords, 1),
    LOOK_UP_BYTES(StreamKernels::lookUpBytes, 1),
    SCALE_BYTES(StreamKernels::scaleBytes, 1),
    /** It takes a context before the usual arguments, and its grid counts work groups. */
    COUNT(null, 1),
    SPLAT(BinKernels::splat, 1),
    SLICE(BinKernels::slice, 1),
    SUMMARIZE(BinKernels::summarize, 1),
    MANDELBROT(MandelbrotKernel::mandelbrot, 1);

    @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
    private final @Nullable Task11<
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
            loop;

    /** The rows that one thread makes. */
    final int rows;

    Kernel(
            @Nullable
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
                            loop,
            int rows) {
        this.loop = loop;
        this.rows = rows;
    }

    /** The arrays of a plan. */
    record Memory(IntArray params, FloatArray numbers, IntArray in, FloatArray work, IntArray out) {
        IntArray holderOf(int form) {
            return (form & Form.COMPUTED) != 0 ? out : in;
        }
    }

    /** Adds a launch of this kernel to a graph. */
    void addTo(TaskGraph graph, String task, Memory memory, int slot, Launch.Code code) {
        IntArray words = memory.holderOf(code.from());
        IntArray otherWords = memory.holderOf(code.other());
        if (loop == null) {
            graph.task(
                    task,
                    CountKernel::countBands,
                    new KernelContext(),
                    memory.params,
                    memory.numbers,
                    words,
                    otherWords,
                    memory.work,
                    memory.out,
                    slot,
                    code.to(),
                    code.from(),
                    code.other(),
                    code.mode());
        } else {
            graph.task(
                    task,
                    loop,
                    memory.params,
                    memory.numbers,
                    words,
                    otherWords,
                    memory.work,
                    memory.out,
                    slot,
                    code.to(),
                    code.from(),
                    code.other(),
                    code.mode());
        }
    }

    /** Its name in task graphs and in {@code workgroups.properties}. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
