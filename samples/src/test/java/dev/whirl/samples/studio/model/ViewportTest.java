package dev.whirl.samples.studio.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.whirl.Rect;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ViewportTest {
    @Test
    void zoomingKeepsThePixelUnderThePointer() {
        Viewport view = Viewport.fitting(800, 600).showing(4000, 3000).zoomed(1, 400, 300);
        Rect pointer = new Rect(100, 450, 1, 1);

        assertThat(view.zoomed(4, 100, 450).pixelsIn(pointer, 4000, 3000))
                .isEqualTo(view.pixelsIn(pointer, 4000, 3000));
    }

    @Test
    void noZoomOrPanLosesThePictureAndZoomingOutShowsAllOfIt() {
        Random random = new Random(7);
        for (int round = 0; round < 300; round++) {
            Viewport view = Viewport.fitting(random.nextInt(1, 2000), random.nextInt(1, 2000))
                    .showing(random.nextInt(1, 9000), random.nextInt(1, 9000));
            for (int move = 0; move < 10; move++) {
                view = view.zoomed(view.scale() * random.nextDouble(0.3, 4), random.nextInt(2000), random.nextInt(2000))
                        .panned(random.nextInt(-9000, 9000), random.nextInt(-9000, 9000));
                assertThat(view.covered().width())
                        .isEqualTo(Math.min(view.viewWidth(), view.placed().width()));
                assertThat(view.covered().height())
                        .isEqualTo(Math.min(view.viewHeight(), view.placed().height()));
            }
            Viewport out = view.zoomed(1e-9, 0, 0);
            assertThat(out.covered()).isEqualTo(out.placed());
        }
    }

    @Test
    void theMandelbrotExplorerZoomsOnThePointerAndStaysWhereItCanBeSaved() {
        Random random = new Random(3);
        Place start = Place.HOME;
        Place closer = start.zoomed(5, 700, 100, 1000, 600);
        assertThat(closer.re() + 200 * closer.pixel(1000, 600))
                .isCloseTo(start.re() + 200 * start.pixel(1000, 600), within(1e-9));
        assertThat(closer.im() + 200 * closer.pixel(1000, 600))
                .isCloseTo(start.im() + 200 * start.pixel(1000, 600), within(1e-9));

        for (int i = 0; i < 500; i++) {
            Place place = new Place(
                    random.nextDouble(-3, 3), random.nextDouble(-3, 3), Math.pow(10, random.nextDouble(-1, 6)), 100);
            assertThat(place.view(3840, 2160).width()).isEqualTo(3840);
        }
    }
}
