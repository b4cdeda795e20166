package dev.whirl.bench.work;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A row of the tables.
 *
 * @param name an operation and its setting; drivers know their work by it
 */
public record Work(String name, Tolerance tolerance, Function<Inputs, Job> job, Optional<Command> command) {
    Work(String name, Tolerance tolerance, Function<Inputs, Job> job) {
        this(name, tolerance, job, Optional.empty());
    }

    Work asCommand(String input, Command.Text text) {
        return new Work(name, tolerance, job, Optional.of(new Command(input, text)));
    }

    /** Whether the name's first word is one of these. */
    public boolean is(String... operations) {
        return List.of(operations).contains(name.replaceFirst(" .*", ""));
    }

    /** The number that ends the name. */
    public int setting() {
        return Integer.parseInt(name.substring(name.lastIndexOf(' ') + 1));
    }

    Work within(Tolerance other) {
        return new Work(name, other, job, command);
    }
}
