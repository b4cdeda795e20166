import org.jspecify.annotations.NullMarked;

/** The {@code whirl} command. */
@NullMarked
module dev.whirl.cli {
    requires dev.whirl.golden;
    requires dev.whirl.imaging;
    requires dev.whirl.samples;
    requires dev.whirl.video;
    requires info.picocli;

    opens dev.whirl.cli to
            info.picocli;
}
