package dev.whirl;

/** Which engine to use. */
public enum EngineKind {
    /** Whichever finishes first, compilation included. If a device fails, the CPU takes over. */
    AUTO,
    CPU,
    /** A TornadoVM device. It never falls back to the CPU: it works, or throws with the cause. */
    TORNADO
}
