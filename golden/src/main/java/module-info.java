import org.jspecify.annotations.NullMarked;

/** Compares Whirl's pixels and generated PTX with five reference kernels. */
@NullMarked
module dev.whirl.golden {
    requires transitive dev.whirl.imaging;
    requires io.github.javadiffutils;

    exports dev.whirl.golden;
    exports dev.whirl.golden.ptx;
}
