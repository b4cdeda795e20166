package dev.whirl;

/**
 * Something that an engine runs on.
 *
 * @param engine {@code CPU} or {@code TORNADO}
 * @param id {@code cpu}, or the id that {@code tornado --devices} prints, such as {@code 0:0}
 * @param backend {@code PTX}, {@code CUDA} or {@code OPENCL}; for the CPU, which loops it uses
 * @param name the maker's name for it
 * @param gpu whether it is a GPU, and so a candidate for {@code auto}
 */
public record Device(EngineKind engine, String id, String backend, String name, boolean gpu) {
    @Override
    public String toString() {
        return (engine == EngineKind.CPU ? id : "tornado " + id) + " (" + name + ", " + backend + ")";
    }
}
