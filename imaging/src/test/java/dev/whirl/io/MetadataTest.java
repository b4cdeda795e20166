package dev.whirl.io;

import static dev.whirl.io.Samples.flat;
import static dev.whirl.io.Samples.pixel;
import static dev.whirl.io.Samples.read;
import static dev.whirl.io.Samples.waves;
import static dev.whirl.io.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.whirl.Depth;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Metadata;
import dev.whirl.Metadata.Resolution;
import dev.whirl.Picture;
import dev.whirl.Pictures;
import dev.whirl.WriteOptions;
import dev.whirl.io.jpeg.Markers;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MetadataTest {
    private static final ICC_Profile LINEAR = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB);

    /** Linear 64 is this in sRGB. */
    private static final double[] LIGHT = {137, 137, 137};

    private static byte[] jpegWith(Picture picture, int marker, String identifier, byte[] data) throws IOException {
        byte[] bare = write(picture, "jpg");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bare, 0, 2);
        Markers.write(out, marker, identifier, data);
        out.write(bare, 2, bare.length - 2);
        return out.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({"1,0,0", "2,15,0", "3,15,7", "4,0,7", "5,0,0", "6,7,0", "7,7,15", "8,0,15"})
    void orientationIsAppliedOnce(int orientation, int x, int y) throws IOException {
        Picture stored = Picture.allocate(16, 8, Format.of(Layout.GRAY));
        stored.setSample(0, 0, 0, 255);
        Ifd exif = new Ifd();
        exif.putShorts(Ifd.ORIENTATION, orientation);
        exif.putText(272, "A camera");
        Picture upright = read(jpegWith(stored, Markers.APP1, JpegDecoder.EXIF, exif.toExif()));

        for (Picture picture : List.of(upright, read(write(upright, "jpg")), read(write(upright, "tif")))) {
            assertThat(picture.width()).isEqualTo(orientation < 5 ? 16 : 8);
            assertThat(picture.sample(x, y, 0)).isGreaterThan(200);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "tif"})
    void profileResolutionAndCopyrightSurvive(String format) throws IOException {
        Metadata metadata = Metadata.NONE
                .withProfile(LINEAR)
                .withResolution(new Resolution(300, 150))
                .withCopyright("© 2020 Łódź");
        Picture back = read(write(flat(Layout.RGB, 64, 64, 64).with(metadata), format));

        assertThat(pixel(back, 0, 0)).containsExactly(64, 64, 64);
        assertThat(pixel(Pictures.toSrgb(back), 0, 0)).containsExactly(LIGHT, within(1.0));
        assertThat(back.metadata().resolution()).isEqualTo(metadata.resolution());
        assertThat(back.metadata().copyright()).isEqualTo(metadata.copyright());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "gif", "ppm"})
    void aFormatWithoutProfilesGetsSrgb(String format) throws IOException {
        Picture linear = flat(Layout.RGB, 64, 64, 64).with(Metadata.NONE.withProfile(LINEAR));
        assertThat(pixel(read(write(linear, format)).convert(linear.format()), 0, 0))
                .containsExactly(LIGHT, within(1.0));
    }

    @ParameterizedTest
    @EnumSource(Depth.class)
    void everyLayoutConvertsToSrgbAndKeepsItsAlpha(Depth depth) {
        for (Layout layout : Layout.values()) {
            Picture glass = layout.hasAlpha() ? flat(Layout.RGBA, 64, 64, 64, 99) : flat(Layout.RGB, 64, 64, 64);
            Picture linear = glass.convert(Format.of(layout, depth)).with(Metadata.NONE.withProfile(LINEAR));
            assertThat(pixel(Pictures.toSrgb(linear).convert(Format.of(Layout.RGBA)), 15, 15))
                    .containsExactly(new double[] {137, 137, 137, layout.hasAlpha() ? 99 : 255}, within(1.0));
        }
    }

    @Test
    void aProfileThatNoLongerFitsStillGivesItsTones() throws IOException {
        Picture gray = flat(Layout.GRAY, 64).with(Metadata.NONE.withProfile(LINEAR));
        assertThat(read(write(gray, "png")).sample(0, 0, 0)).isCloseTo(LIGHT[0], within(1.0));
        assertThat(gray.toImage().getRaster().getSample(0, 0, 0)).isCloseTo(137, within(1));

        Picture color = flat(Layout.RGBA, 64, 0, 255, 9)
                .with(Metadata.NONE.withProfile(ICC_Profile.getInstance(ColorSpace.CS_GRAY)));
        assertThat(pixel(read(write(color, "tif")), 0, 0)).containsExactly(new double[] {137, 0, 255, 9}, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "tif"})
    void gpsIsWrittenOnlyWhenAskedFor(String format) throws IOException {
        // Little-endian: a model, "Cam", and a GPS directory that says north.
        byte[] exif = HexFormat.of()
                .parseHex("49492a0008000000" + "0200" + "100102000400000043616d00" + "258804000100000026000000"
                        + "00000000" + "0100" + "01000200020000004e000000" + "00000000");
        Picture located = read(jpegWith(waves(8, 8), Markers.APP1, JpegDecoder.EXIF, exif));
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        Pictures.write(located, kept, format, WriteOptions.DEFAULT.withKeepGps(true));
        byte[] plain = write(located, format);

        assertThat(read(kept.toByteArray()).metadata().tags().hasGps()).isTrue();
        assertThat(read(plain).metadata().tags().hasGps()).isFalse();
        assertThat(new String(plain, StandardCharsets.ISO_8859_1)).contains("Cam\0");
    }

    @Test
    void copyrightIsFoundInXmpAndIptc() throws IOException {
        String xmp = """
                <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
                <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:rights><rdf:Alt>
                <rdf:li xml:lang="x-default">A &amp; B</rdf:li></rdf:Alt></dc:rights></rdf:Description></rdf:RDF></x:xmpmeta>""";
        byte[] inXmp = jpegWith(
                waves(8, 8), Markers.APP1, "http://ns.adobe.com/xap/1.0/\0", xmp.getBytes(StandardCharsets.UTF_8));
        byte[] iptc = HexFormat.of().parseHex("3842494d04040000" + "0000000a" + "1c02740005" + "4120262042");
        byte[] inIptc = jpegWith(waves(8, 8), Markers.APP13, "Photoshop 3.0\0", iptc);

        assertThat(read(inXmp).metadata().copyright()).isEqualTo("A & B");
        assertThat(read(write(read(inIptc), "gif")).metadata().copyright()).isEqualTo("A & B");
    }

    @Test
    void brokenMetadataDoesNotCostThePicture() throws IOException {
        byte[] junk = new byte[200];
        new Random(1).nextBytes(junk);
        assertThat(read(jpegWith(waves(9, 8), Markers.APP1, JpegDecoder.EXIF, junk))
                        .width())
                .isEqualTo(9);
        assertThat(read(jpegWith(waves(9, 8), Markers.APP2, JpegDecoder.ICC, junk))
                        .metadata()
                        .profile())
                .isNull();
    }
}
