package dev.whirl.cli;

import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code whirl} command without its subcommands, which inherit {@code --help} and {@code --version} from it. */
@Command(
        name = "whirl",
        description = "Image and video processing, on the GPU where there is one.",
        mixinStandardHelpOptions = true,
        versionProvider = Root.Version.class,
        scope = ScopeType.INHERIT)
class Root {
    /** The version in the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Root.class.getPackage().getImplementationVersion();
            return new String[] {"whirl " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
