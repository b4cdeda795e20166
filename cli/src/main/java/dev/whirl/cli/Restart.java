package dev.whirl.cli;

import dev.whirl.Pipeline;
import dev.whirl.engine.AutoEngine;
import dev.whirl.io.Frames;
import dev.whirl.op.Canvas;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Hands a job to a new JVM that has TornadoVM. Its modules slow a JVM's start by more than one picture usually takes, so for
 * one picture the launcher leaves them out, and names itself in {@code WHIRL_LAUNCHER}.
 */
final class Restart extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String launcher;

    private Restart(String launcher) {
        this.launcher = launcher;
    }

    /** The same frames, which throw a restart in place of a single picture that is worth waiting for the GPU. */
    static Frames ifHeavy(Frames frames, Pipeline pipeline) {
        String launcher = System.getenv("WHIRL_LAUNCHER");
        if (launcher == null || frames.count() > 1) {
            return frames;
        }
        return frames.map(picture -> {
            int threads = Runtime.getRuntime().availableProcessors();
            if (AutoEngine.repaysStart(pipeline.lower(Canvas.of(picture)).packed(), threads)) {
                throw new Restart(launcher);
            }
            return picture;
        });
    }

    /** Runs the command again, and returns its exit code. It ends when this JVM does. */
    int run(List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(arguments);
        command.addFirst(launcher);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("WHIRL_HEAVY", "true");
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            process.destroy();
            process.onExit().join();
        }));
        return process.waitFor();
    }
}
