import org.jspecify.annotations.NullMarked;

/** The filter studio and short example programs. */
@NullMarked
module dev.whirl.samples {
    requires transitive dev.whirl.imaging;
    requires com.formdev.flatlaf;
    requires dev.whirl.video;

    exports dev.whirl.samples.examples;
    exports dev.whirl.samples.studio;
}
