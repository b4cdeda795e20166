import org.jspecify.annotations.NullMarked;

/** Frame sources and sinks for Whirl: Y4M, image sequences and FFmpeg's libraries. */
@NullMarked
module dev.whirl.video {
    requires transitive dev.whirl.imaging;
    requires org.bytedeco.ffmpeg;

    exports dev.whirl.video;

    provides javax.imageio.spi.ImageReaderSpi with
            dev.whirl.video.imageio.HeifReaderSpi.Heic,
            dev.whirl.video.imageio.HeifReaderSpi.Avif;
    provides javax.imageio.spi.ImageWriterSpi with
            dev.whirl.video.imageio.WebpWriterSpi;
}
