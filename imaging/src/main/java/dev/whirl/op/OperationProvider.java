package dev.whirl.op;

import java.util.List;

/** A service that makes a library's own operations known to pipeline text, {@code whirl ops} and the studio. */
public interface OperationProvider {
    List<Class<? extends Operation>> operations();
}
