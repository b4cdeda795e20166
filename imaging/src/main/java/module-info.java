import org.jspecify.annotations.NullMarked;

/** Whirl's API, operations, image files and CPU engine. */
@NullMarked
@SuppressWarnings("module") // dev.whirl.tornado is built later, and only with a TornadoVM SDK.
module dev.whirl.imaging {
    requires transitive java.desktop;
    requires transitive org.jspecify;
    requires com.twelvemonkeys.imageio.metadata;
    requires static jdk.incubator.vector;

    exports dev.whirl;
    exports dev.whirl.cpu to
            dev.whirl.tornado;
    exports dev.whirl.engine;
    exports dev.whirl.graph;
    exports dev.whirl.io;
    exports dev.whirl.op;
    exports dev.whirl.op.composite;
    exports dev.whirl.op.filter;
    exports dev.whirl.op.geometry;
    exports dev.whirl.op.tone;

    uses dev.whirl.engine.DeviceProvider;
    uses dev.whirl.op.OperationProvider;
}
