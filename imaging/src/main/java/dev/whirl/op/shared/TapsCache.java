package dev.whirl.op.shared;

import dev.whirl.graph.Axis;
import dev.whirl.graph.Planes;
import dev.whirl.graph.Resample;
import dev.whirl.graph.Taps;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** The weight tables used last, since a video lowers its pipeline once a frame. */
public final class TapsCache {
    private static final int MOST_TABLES = 64;
    private static final long MOST_WEIGHTS = 4 << 20;
    private static final LinkedHashMap<Recipe, Taps> TABLES = new LinkedHashMap<>();

    private static long weights;

    /** A record that holds all that a table depends on. */
    public interface Recipe {
        Taps tabulate();
    }

    private TapsCache() {}

    /** A pass with the weights of a recipe. */
    public static Planes pass(Planes source, Axis axis, Recipe recipe) {
        Taps known = recall(recipe);
        return new Resample(source, axis, known == null ? remember(recipe, recipe.tabulate()) : known);
    }

    private static synchronized @Nullable Taps recall(Recipe recipe) {
        Taps taps = TABLES.get(recipe);
        if (taps != null) {
            TABLES.putLast(recipe, taps);
        }
        return taps;
    }

    private static synchronized Taps remember(Recipe recipe, Taps taps) {
        if (size(taps) <= MOST_WEIGHTS && TABLES.putIfAbsent(recipe, taps) == null) {
            weights += size(taps);
            while (TABLES.size() > MOST_TABLES || weights > MOST_WEIGHTS) {
                weights -= size(TABLES.pollFirstEntry().getValue());
            }
        }
        return taps;
    }

    private static long size(Taps taps) {
        return (long) taps.outputs() * taps.count();
    }
}
