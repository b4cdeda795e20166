package dev.whirl.golden.ptx;

import dev.whirl.CrossFade;
import dev.whirl.Engine;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.MandelbrotView;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.engine.DeviceEngine;
import dev.whirl.engine.Discovery;
import dev.whirl.engine.MemoryProbe;
import dev.whirl.op.composite.Layer;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.filter.Bilateral;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Each entry of the references, and the call that does its job in Whirl. */
enum Job {
    BILATERAL_YUV444("bilateral.ptx", "Process_uchar"),
    BILATERAL_NV12("bilateral.ptx", "Process_uchar2"),
    BLEND_ARGB("cursor_blend.ptx", "blend_argb"),
    BLEND_YUV444("cursor_blend.ptx", "blend_yuv444"),
    BLEND_NV12("cursor_blend.ptx", "blend_nv12"),
    CROSS_FADE("cross_fade.ptx", "cross_fade"),
    MANDELBROT("mandelbrot.ptx", "mandelbrot_scanline"),
    BANDWIDTH("bandwidth.ptx", "KernelBandwidth");

    private static final int SIDE = 256;
    private static final Pipeline BILATERAL = Pipeline.of(new Bilateral(3, 25, 9));

    /** The reference's file, and its entry there. */
    final String file;

    final String entry;

    Job(String file, String entry) {
        this.file = file;
        this.entry = entry;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The reference's constants that define the job, so that Whirl's code must hold them too. */
    List<Double> definingConstants() {
        return switch (this) {
            case MANDELBROT -> List.of(4.0);
            case BANDWIDTH -> List.of((double) MemoryProbe.NEEDLE);
            default -> List.of();
        };
    }

    /** Has a device compile Whirl's kernels for this job. It runs them on nothing. */
    void compile(EngineOptions device) {
        switch (this) {
            case BILATERAL_YUV444 -> compile(device, engine -> BILATERAL.run(blank(Layout.YUV444), engine));
            case BILATERAL_NV12 -> compile(device, engine -> BILATERAL.run(blank(Layout.NV12), engine));
            case BLEND_ARGB -> compileBlend(device, Layout.BGRX);
            case BLEND_YUV444 -> compileBlend(device, Layout.YUV444);
            case BLEND_NV12 -> compileBlend(device, Layout.NV12);
            case CROSS_FADE ->
                compile(device, engine -> new CrossFade(blank(Layout.RGBA), blank(Layout.RGBA)).frame(0.5, engine));
            case MANDELBROT -> compile(device, new MandelbrotView(SIDE, SIDE, -2, -1, 1, 1, 256)::counts);
            case BANDWIDTH -> {
                try (MemoryProbe probe = Discovery.probe(device.withDeviceMemory(1 << 20))) {
                    probe.prepareRead();
                }
            }
        }
    }

    private static void compileBlend(EngineOptions device, Layout layout) {
        compile(device, engine -> new Overlay(Layer.of(blank(Layout.RGBA)), 0, 0).applyInPlace(blank(layout), engine));
    }

    /** Makes a call on an engine that compiles each graph for the device, and takes the pixels from the CPU. */
    private static void compile(EngineOptions options, Consumer<Engine> call) {
        try (DeviceEngine device = Discovery.open(options)) {
            call.accept((graph, target) -> {
                device.prepare(graph);
                return Engines.cpu().run(graph, target);
            });
        }
    }

    private static Picture blank(Layout layout) {
        return Picture.allocate(SIDE, SIDE, Format.of(layout));
    }
}
