package dev.whirl.io;

import dev.whirl.Picture;
import java.time.Duration;

/**
 * A whole frame of an animation, or a page.
 *
 * @param delay how long it shows; zero for a page or a still picture
 */
public record Frame(Picture picture, Duration delay) {
    static Frame still(Picture picture) {
        return new Frame(picture, Duration.ZERO);
    }
}
