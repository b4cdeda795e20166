package dev.whirl.tornado;

import static dev.whirl.endurance.EnduranceSuite.assertSame;
import static dev.whirl.endurance.EnduranceSuite.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.whirl.Engine;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Result;
import dev.whirl.WhirlException;
import dev.whirl.endurance.ChildJvm;
import dev.whirl.engine.AutoEngine;
import dev.whirl.engine.DeviceEngine;
import dev.whirl.engine.Discovery;
import dev.whirl.graph.Packed;
import dev.whirl.op.Canvas;
import java.io.File;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which TornadoVM can go wrong without saying so. */
class TrapsTest {
    private static final Pipeline INVERT = Pipeline.parse("invert");
    private static final Picture INPUT = noise(200, 150, Format.of(Layout.RGB), 1);

    @Test
    void anOversizedWorkGroupIsAnErrorThatNamesTheDeviceAndLeaksNothing() {
        try (TornadoEngine engine = (TornadoEngine) Engines.open(TestDevice.options())) {
            Result good = INVERT.run(INPUT, TestDevice.engine());
            System.setProperty("whirl.workgroup.scale_bytes", "4096x64x1");
            try {
                for (int i = 0; i <= PlanCache.LANES; i++) {
                    assertThatThrownBy(() -> INVERT.run(INPUT, engine))
                            .isInstanceOf(WhirlException.class)
                            .hasMessageContainingAll(good.report().device().toString(), "work group of scale_bytes");
                }
            } finally {
                System.clearProperty("whirl.workgroup.scale_bytes");
            }
            DeviceThread.call("idle", () -> true);
            assertThat(engine.deviceBytes()).isZero();
            assertSame(INVERT.run(INPUT, engine).picture(), good.picture());
        }
    }

    @Test
    void aLaunchThatDoesNothingIsAnErrorAndNotTheLastRunsPixels() {
        Packed graph = INVERT.lower(Canvas.of(INPUT)).packed();
        Program program = Lowering.of(graph, graph.bounds(), new IdentityHashMap<>());
        PlanCache plans = new PlanCache(TestDevice.engine().run(graph).report().device(), false, 1 << 30);
        try (PlanCache.Lease lease = plans.lease(program, false)) {
            lease.plan().load(program);
            lease.execute(plan -> plan.execute(program));

            // Compiling empties the grids, so the kernel leaves the device's memory as a refused launch does.
            lease.plan().load(program);
            assertThatThrownBy(() -> lease.execute(plan -> {
                        plan.compile();
                        return plan.execute(program);
                    }))
                    .isInstanceOf(WhirlException.class)
                    .hasMessageContaining("the kernel scale_bytes did not run");
        } finally {
            plans.close();
        }
    }

    @Test
    void highBitsSurviveInEveryByteOfAWord() {
        Picture input = Picture.allocate(64, 64, Format.of(Layout.RGBA));
        for (int i = 0; i < 64 * 64 * 4; i++) {
            input.setSample(i / 4 % 64, i / 256, i % 4, 0x80 | (i * 37 / 4 % 128));
        }
        assertSame(
                INVERT.run(input, TestDevice.engine()).picture(),
                INVERT.run(input, Engines.cpu()).picture());
    }

    @Test
    void kernelsThatTheSystemClassLoaderCannotSeeAreExplained(@TempDir Path folder) throws Exception {
        var _ = TestDevice.options();
        String name = NestedLauncher.class.getName().replace('.', '/') + ".class";
        Files.createDirectories(folder.resolve(name).getParent());
        try (InputStream launcher = NestedLauncher.class.getResourceAsStream("/" + name)) {
            Files.copy(launcher, folder.resolve(name));
        }
        ChildJvm child = ChildJvm.run(
                folder, List.of("-cp", folder.toString()), NestedLauncher.class, System.getProperty("java.class.path"));

        assertThat(child.out())
                .as(child.err())
                .contains("system class loader", "put its jar on the JVM's own class path");
    }

    @Test
    void collectingGarbageAmongBusyThreadsDoesNotKillTheJvmOnceADriverHasStarted(@TempDir Path folder)
            throws Exception {
        var _ = TestDevice.options();
        ChildJvm.run(folder, List.of(), BusyThreads.class).assertQuietSuccess();
    }

    /** Makes compiled loops fault at safepoints, several at once, after a kernel has run. */
    static final class BusyThreads {
        private static final AtomicLong TURNS = new AtomicLong();

        private BusyThreads() {}

        public static void main(String[] args) {
            var _ = INVERT.run(INPUT, TestDevice.engine());
            for (int i = 0; i < 4; i++) {
                Thread.ofPlatform().daemon().start(BusyThreads::spin);
            }
            for (int i = 0; i < 40; i++) {
                System.gc();
            }
        }

        private static void spin() {
            while (TURNS.incrementAndGet() > 0) {
                Thread.onSpinWait();
            }
        }
    }

    /** Loads Whirl as a launcher of nested jars does. */
    static final class NestedLauncher {
        private NestedLauncher() {}

        public static void main(String[] args) throws Exception {
            List<URL> urls = new ArrayList<>();
            for (String entry : args[0].split(File.pathSeparator, -1)) {
                urls.add(Path.of(entry).toUri().toURL());
            }
            try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new))) {
                System.out.println(loader.loadClass("dev.whirl.Engines")
                        .getMethod("whyNoGpu")
                        .invoke(null));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"starting", "compiling"})
    void aProgramExitsQuietlyWhileAutoPreparesTheDevice(String moment, @TempDir Path folder) throws Exception {
        var _ = TestDevice.options();
        ChildJvm child = ChildJvm.run(folder, List.of(), ExitsEarly.class, moment);

        child.assertQuietSuccess();
        assertThat(child.err()).doesNotContain("Exception", "goes on with the CPU");
    }

    static final class ExitsEarly {
        private ExitsEarly() {}

        public static void main(String[] args) throws InterruptedException {
            CountDownLatch reached = new CountDownLatch(args[0].equals("starting") ? 1 : 2);
            Engine auto = new AutoEngine(Engines.cpu(), 1, () -> {
                reached.countDown();
                Optional<DeviceEngine> device = Discovery.devices().stream()
                        .filter(each -> each.id().equals(System.getProperty("whirl.device", each.id())))
                        .findFirst()
                        .map(each ->
                                Discovery.open(EngineOptions.of(each.engine()).withDevice(each.id())));
                reached.countDown();
                return device;
            });
            Pipeline pipeline = Pipeline.parse("bilateral=3:25,blur=2");
            while (reached.getCount() > 0) {
                pipeline.run(INPUT, auto);
            }
            Thread.sleep(args[0].equals("starting") ? 0 : Long.getLong("whirl.test.exitAfterMs", 500));
        }
    }
}
