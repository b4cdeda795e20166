import org.jspecify.annotations.NullMarked;

/** Whirl's kernels, and the engine that runs them through TornadoVM. */
@NullMarked
module dev.whirl.tornado {
    requires dev.whirl.imaging;
    requires static tornado.api;

    // TornadoVM reads the kernels' class files, and finds their methods by reflection.
    opens dev.whirl.tornado;
    opens dev.whirl.tornado.kernel;

    provides dev.whirl.engine.DeviceProvider with
            dev.whirl.tornado.TornadoProvider;
}
