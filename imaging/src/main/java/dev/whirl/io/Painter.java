package dev.whirl.io;

import dev.whirl.Picture;
import java.io.IOException;

/** Decodes the pixels of a page, or of an animation's patch. */
interface Painter {
    Picture paint(int index) throws IOException;
}
