import org.jspecify.annotations.NullMarked;

/** The filter studio and short example programs. */
@NullMarked
module dev.whirl.samples {
    requires transitive dev.whirl.imaging;
}
