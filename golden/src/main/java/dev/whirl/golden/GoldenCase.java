package dev.whirl.golden;

import dev.whirl.Engine;

/** An input, and the output that a reference kernel gave for it. {@link GoldenCases} reads them. */
public sealed interface GoldenCase permits BilateralCase, BlendCase, FadeCase, MandelbrotCase {
    /** The name of its folder. */
    String name();

    /** Does the same job through Whirl's public API, and compares. */
    Outcome run(Engine engine);
}
