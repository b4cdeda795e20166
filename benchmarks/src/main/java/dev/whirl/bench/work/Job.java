package dev.whirl.bench.work;

import dev.whirl.Engine;
import dev.whirl.Picture;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A row's work, ready to run on inputs of one size.
 *
 * @param reads the pictures, or parts of them, that it cannot avoid reading
 * @param onPicture the call on pictures
 * @param onImage the call from {@code BufferedImage} to {@code BufferedImage} on the shared engine, where there is one
 * @param check compares a result with the naive formula
 */
public record Job(
        List<Picture> reads,
        Function<Engine, Picture> onPicture,
        Optional<Supplier<?>> onImage,
        Function<Picture, Difference> check) {}
