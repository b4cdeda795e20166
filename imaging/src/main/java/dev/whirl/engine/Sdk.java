package dev.whirl.engine;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What can be told about the TornadoVM SDK without loading it. */
public final class Sdk {
    /** What to do when TornadoVM runs but sees no GPU. */
    public static final String DRIVER_REMEDY = "install the GPU's driver (NVIDIA's for the PTX and CUDA back ends, or"
            + " the maker's OpenCL driver), and check with 'tornado --devices'";

    private static final String VERSION = "5.2.0-jdk25";
    private static final String INSTALL = "'sdk install tornadovm " + VERSION + "-opencl' (or -ptx, or -cuda)";
    private static final String API_JAR = "tornado-api-";

    private Sdk() {}

    /** Whether this JVM was started with TornadoVM's modules. */
    public static boolean isOnThisJvm() {
        return ModuleLayer.boot().findModule("tornado.runtime").isPresent();
    }

    static String whyNotOnThisJvm() {
        String set = System.getenv("TORNADOVM_HOME");
        Path home = set == null || set.isEmpty()
                ? Path.of(
                        System.getenv().getOrDefault("HOME", System.getProperty("user.home")),
                        ".sdkman",
                        "candidates",
                        "tornadovm",
                        "current")
                : Path.of(set);
        return whyNotUsed(home, Boolean.getBoolean("whirl.noDriver"));
    }

    /** Explains the SDK at {@code home}; the launcher says when no back end of it has a driver to load. */
    static String whyNotUsed(Path home, boolean noDriver) {
        Optional<String> version = versionAt(home);
        if (version.isEmpty()) {
            return "there is no TornadoVM SDK at " + home + "; install one with SDKMAN, " + INSTALL
                    + ", or set TORNADOVM_HOME";
        } else if (!version.get().equals(VERSION)) {
            String other = version.get().endsWith("-jdk25") ? "another release" : "for another JDK";
            return "the TornadoVM SDK at " + home + " is " + version.get() + ", " + other + "; Whirl needs " + INSTALL;
        } else if (noDriver) {
            return "no back end of the TornadoVM SDK at " + home + " has a driver to load; " + DRIVER_REMEDY;
        }
        return "this JVM was started without TornadoVM's flags; run it with 'tornado', or with the flags that"
                + " tornado-config/jvm-flags prints";
    }

    private static Optional<String> versionAt(Path home) {
        try (DirectoryStream<Path> jars =
                Files.newDirectoryStream(home.resolve("share/java/tornado"), API_JAR + "*.jar")) {
            for (Path jar : jars) {
                String name = jar.getFileName().toString();
                return Optional.of(name.substring(API_JAR.length(), name.length() - ".jar".length()));
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
