package dev.whirl.op;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.whirl.Depth;
import dev.whirl.Engines;
import dev.whirl.Format;
import dev.whirl.Layout;
import dev.whirl.Picture;
import dev.whirl.Pipeline;
import dev.whirl.Range;
import dev.whirl.Rgba;
import dev.whirl.YuvMatrix;
import dev.whirl.conformance.TestPictures;
import dev.whirl.graph.Graph;
import dev.whirl.graph.Packed;
import dev.whirl.op.composite.Flatten;
import dev.whirl.op.geometry.Crop;
import dev.whirl.op.tone.Convert;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds of operations whatever their references say. */
class PropertiesTest {
    private static final Format RGBA = Format.of(Layout.RGBA);
    private static final Rgba ORANGE = new Rgba(250, 131, 20, 255);

    private static Picture run(String text, Picture input) {
        return run(Pipeline.parse(text), input);
    }

    private static Picture run(Pipeline pipeline, Picture input) {
        return pipeline.run(input, Engines.cpu()).picture();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bilateral=3:25",
                "bilateralgrid=4:20",
                "bilateralgrid=128:4",
                "blur=0.1",
                "blur=2",
                "blur=50",
                "blur=1000",
                "box=1",
                "box=1000",
                "sharpen=2:3",
                "convolve=0 -1 0 -1 5 -1 0 -1 0",
                "median=2",
                "erode=3",
                "dilate",
                "resize=7:5:lanczos",
                "resize=70:41",
                "resize=1:1:area",
                "resize=20:9:nearest",
                "fit=9:9:bilinear",
                "cover=9:9",
                "crop=5:5:1:1",
                "flip",
                "rotate=90"
            })
    void flatStaysFlat(String text) {
        for (Format format : TestPictures.FORMATS) {
            Picture out = run(text, TestPictures.flat(33, 17, format, ORANGE));
            assertThat(TestPictures.largestDifference(
                            out, TestPictures.flat(out.width(), out.height(), format, ORANGE)))
                    .as("%s", format)
                    .isLessThan(format.depth().bits() < 16 ? 1e-9 : 0.005);
        }
    }

    @Test
    void flatStaysFlatThroughTheStrongestShrinkAndTheLongestPipeline() {
        Picture line = TestPictures.flat(Picture.MAX_SIDE, 1, Format.of(Layout.GRAY), new Rgba(201, 201, 201, 255));
        assertThat(run("resize=1:1:lanczos", line).sample(0, 0, 0)).isEqualTo(201);
        Picture flat = TestPictures.flat(40, 30, RGBA, ORANGE);
        assertThat(TestPictures.largestDifference(
                        run("sharpen=1:0.01,blur=4,".repeat(PipelineText.MAX_STEPS / 2), flat), flat))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bilinear", "bicubic", "lanczos", "area"})
    void mirroringCommutesWithResizing(String filter) {
        Picture input = TestPictures.noise(53, 37, Format.of(Layout.RGB, Depth.U16), 1);
        for (String size : List.of("20:50", "101:9")) {
            String resize = "resize=" + size + ":" + filter;
            assertThat(TestPictures.largestDifference(
                            run("flip=both," + resize, input), run(resize + ",flip=both", input)))
                    .isLessThan(0.005);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rotate=90,rotate=90,rotate=90,rotate=90",
                "flip,flip",
                "rotate=180,flip=both",
                "pad=40:40:4:6,crop=19:13:4:6"
            })
    void movesThatCancelAreTheIdentity(String text) {
        for (Format format : TestPictures.FORMATS) {
            Picture input = TestPictures.noise(19, 13, format, 2);
            assertThat(TestPictures.largestDifference(run(text, input), input))
                    .as("%s", format)
                    .isLessThan(1e-4);
        }
    }

    @Test
    void aQuarterTurnIsClockwise() {
        Picture input = TestPictures.noise(3, 2, Format.of(Layout.GRAY), 3);
        assertThat(run("rotate=90", input).sample(1, 0, 0)).isEqualTo(input.sample(0, 0, 0));
    }

    @Test
    void hiddenColourNeverShows(@TempDir Path folder) throws IOException {
        Picture input = TestPictures.noise(Examples.WIDTH, Examples.HEIGHT, RGBA, 4);
        Picture repainted = input.copy();
        for (int i = 0; i < 3 * input.width() * input.height(); i++) {
            int x = i / 3 % input.width();
            int y = i / 3 / input.width();
            if (input.sample(x, y, 3) == 0) {
                repainted.setSample(x, y, i % 3, 255);
            }
        }
        for (Operation operation : Examples.all(folder)) {
            Pipeline shown = Pipeline.of(operation, new Flatten(Rgba.BLACK));
            assertThat(Arrays.equals(TestPictures.bytes(run(shown, repainted)), TestPictures.bytes(run(shown, input))))
                    .as("%s", shown)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "resize=8:8",
                "resize=8:8:lanczos",
                "blur=2",
                "blur=5",
                "box=2",
                "bilateral=3:200",
                "bilateralgrid=3:200",
                "sharpen",
                "median",
                "dilate",
                "rotate=30"
            })
    void transparentBlackLeavesNoDarkHalo(String text) {
        Picture out = run(text, run("pad=16:16:0:0", TestPictures.flat(7, 16, RGBA, new Rgba(255, 0, 0, 255))));
        List<List<Double>> visible = IntStream.range(0, out.width() * out.height())
                .mapToObj(i -> IntStream.range(0, 4)
                        .mapToObj(c -> out.sample(i % out.width(), i / out.width(), c))
                        .toList())
                .filter(pixel -> pixel.get(3) > 0)
                .map(pixel -> pixel.subList(0, 3))
                .toList();
        assertThat(visible).containsOnly(List.of(255.0, 0.0, 0.0));
    }

    @Test
    void eightAndSixteenBitsAgree(@TempDir Path folder) throws IOException {
        Picture shallow = TestPictures.noise(Examples.WIDTH, Examples.HEIGHT, Format.of(Layout.RGB), 5);
        Picture deep = shallow.convert(Format.of(Layout.RGB, Depth.U16));
        for (Operation operation : Examples.all(folder)) {
            Pipeline pipeline = Pipeline.of(operation, new Crop(200, 100, OptionalInt.empty(), OptionalInt.empty()));
            assertThat(TestPictures.largestDifference(run(pipeline, shallow), run(pipeline, deep)))
                    .as("%s", pipeline)
                    .isLessThan(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bilateral=3:1e-6",
                "bilateral=3:0.004",
                "bilateral=1e-300:25",
                "blur=0.1",
                "blur=1e-300",
                "sharpen=1e-300"
            })
    void tinySigmasReturnTheInput(String text) {
        Format floats = Format.of(Layout.GRAY, Depth.F32);
        Picture step = run("pad=16:4:0:0:#cccccc", TestPictures.flat(8, 4, floats, new Rgba(51, 51, 51, 255)));
        assertThat(TestPictures.largestDifference(run(text, step), step)).isLessThan(1e-3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "resize=30:30",
                "resize=30:30:bilinear",
                "resize=30:30:area",
                "affine=0.25 0 0 0 0.25 0:30:30",
                "perspective=0 0 120 3 117 120 2 118:30:30"
            })
    void shrinkingDoesNotAlias(String text) {
        Picture stripes = Picture.allocate(120, 120, Format.of(Layout.GRAY));
        for (int i = 0; i < 120 * 120; i += 4) {
            stripes.setSample(i % 120, i / 120, 0, 200);
        }
        Picture middle = run(text + ",crop=24:24", stripes);
        assertThat(TestPictures.largestDifference(
                        middle, TestPictures.flat(24, 24, stripes.format(), new Rgba(50, 50, 50, 255))))
                .isLessThan(3);
    }

    @ParameterizedTest
    @CsvSource({"BT709, 63, 102, 240", "BT601, 81, 90, 240", "BT2020, 74, 97, 240"})
    void limitedRangeRedIsRed(YuvMatrix matrix, int y, int u, int v) {
        Format format = new Format(Layout.YUV444, Depth.U8, matrix, Range.LIMITED);
        Picture yuv = Picture.wrap(1, 1, format, MemorySegment.ofArray(new byte[] {(byte) y, (byte) u, (byte) v}));
        Picture red = TestPictures.flat(1, 1, Format.of(Layout.RGB), new Rgba(255, 0, 0, 255));
        assertThat(TestPictures.largestDifference(run("format=rgb", yuv), red)).isLessThanOrEqualTo(2);
        assertThat(TestPictures.bytes(run("format=yuv444:matrix=" + matrix, red)))
                .containsExactly(y, u, v);
    }

    @Test
    void theSteepestGammaKeepsBlack() {
        for (Format format : TestPictures.FORMATS) {
            Picture black = TestPictures.flat(3, 3, format, Rgba.BLACK);
            assertThat(TestPictures.largestDifference(run("gamma=10", black), black))
                    .as("%s", format)
                    .isLessThan(1e-4);
        }
    }

    @Test
    void formatNamesEveryFormatAndSubsamplesMidway() {
        for (Format format : TestPictures.FORMATS) {
            assertThat(new Convert(format)
                            .lower(Canvas.of(Picture.allocate(1, 1, RGBA)))
                            .format())
                    .isEqualTo(format);
        }
        Picture input = TestPictures.noise(9, 7, Format.of(Layout.RGB), 6);
        assertThat(TestPictures.bytes(run("format=yuv420,format=rgb", input)))
                .isEqualTo(TestPictures.bytes(run("format=rgb", run("format=yuv420", input))));
    }

    @ParameterizedTest
    @CsvSource({
        "RGB, resize=width=500, 500, 281",
        "YUV420, resize=width=500, 500, 282",
        "RGB, fit=300:100, 178, 100",
        "RGB, fit=4000:4000:enlarge=no, 1920, 1080",
        "RGB, resize=width=1, 1, 1",
        "RGB, rotate=45, 2122, 2122"
    })
    void sidesLeftOutKeepTheAspect(Layout layout, String text, int width, int height) {
        Canvas out = Pipeline.parse(text).lower(Canvas.of(Picture.allocate(1920, 1080, Format.of(layout))));
        assertThat(List.of(out.width(), out.height())).containsExactly(width, height);
    }

    @ParameterizedTest
    @CsvSource({
        "resize=1000000:1000000, samples",
        "resize=width=1000000, each side",
        "cover=1000000:1000000, samples",
        "pad=1000000:1000000, samples",
        "affine=1 0 0 0 1 0:1000000:1000000, samples",
        "crop=11:5, inside 10x20",
        "crop=5:5:6:0, inside 10x20",
        "pad=9:30, inside 9x30",
        "format=matrix=bt709, YUV layout",
        "format=rgb:range=limited, YUV layout"
    })
    void whatCannotApplyIsRefusedBeforeAnyWork(String text, String message) {
        Canvas input = Canvas.of(Picture.allocate(10, 20, RGBA));
        Pipeline pipeline = Pipeline.parse(text);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> pipeline.lower(input))
                .withMessageContaining(message);
    }

    @Test
    void neighbouringPointOperationsFuse() {
        Canvas input = Canvas.of(Picture.allocate(8, 8, RGBA));
        Packed root = Pipeline.parse("brightness=9,contrast=2,gamma=2,hue=5,invert,grayscale")
                .lower(input)
                .packed();
        assertThat(new Graph(root).nodes())
                .map(node -> node.getClass().getSimpleName())
                .containsExactly("Input", "Unpack", "Point", "Pack");
    }
}
