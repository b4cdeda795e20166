package dev.whirl.cli;

/** The main class of the distribution's launchers: {@link Main}, with the Vector API on. */
final class Launcher {
    private Launcher() {}

    static void main(String[] args) throws ReflectiveOperationException {
        if (!Boolean.getBoolean("whirl.plainLoops")) {
            loadVectorApi();
        }
        Main.main(args);
    }

    /**
     * Loads the module as the JVM itself loads an agent's. With {@code --add-modules} every run would print a warning that
     * no flag silences, and could not use the linked classes of an AOT cache.
     */
    private static void loadVectorApi() throws ReflectiveOperationException {
        Class.forName("jdk.internal.module.Modules")
                .getMethod("loadModule", String.class)
                .invoke(null, "jdk.incubator.vector");
    }
}
