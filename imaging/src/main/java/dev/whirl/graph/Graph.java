package dev.whirl.graph;

import dev.whirl.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;

/** The nodes that a root depends on, each after its inputs, and the part of each that a part of the root needs. */
public final class Graph {
    private final List<Node> nodes = new ArrayList<>();
    private final List<int[]> inputs = new ArrayList<>();
    private final IdentityHashMap<Node, Integer> indexes = new IdentityHashMap<>();

    /** The whole graph under a root. */
    public Graph(Node root) {
        this(root, node -> false);
    }

    /** The graph under a root, down to the nodes whose values are {@code known}: these count as having no inputs. */
    public Graph(Node root, Predicate<Node> known) {
        visit(root, known);
    }

    private int visit(Node node, Predicate<Node> known) {
        Integer seen = indexes.get(node);
        if (seen != null) {
            return seen;
        }
        List<Node> sources = known.test(node) ? List.of() : node.inputs();
        int[] read = new int[sources.size()];
        for (int i = 0; i < read.length; i++) {
            read[i] = visit(sources.get(i), known);
        }
        indexes.put(node, nodes.size());
        nodes.add(node);
        inputs.add(read);
        return nodes.size() - 1;
    }

    public int size() {
        return nodes.size();
    }

    /** Every node, the root last. */
    public List<Node> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    public Node node(int index) {
        return nodes.get(index);
    }

    public int indexOf(Node node) {
        Integer index = indexes.get(node);
        if (index == null) {
            throw new IllegalArgumentException("the node is not in this graph");
        }
        return index;
    }

    /** For each node, how many times other nodes read it. */
    public int[] readers() {
        int[] readers = new int[nodes.size()];
        for (int[] read : inputs) {
            for (int input : read) {
                readers[input]++;
            }
        }
        return readers;
    }

    /** For each node, the smallest rectangle of it that computing {@code part} of the root needs. */
    public Rect[] parts(Rect part) {
        Rect[] parts = new Rect[nodes.size()];
        parts[parts.length - 1] = part;
        for (int i = parts.length - 1; i >= 0; i--) {
            int[] read = inputs.get(i);
            for (int k = 0; k < read.length; k++) {
                Rect needed = nodes.get(i).needs(k, parts[i]);
                parts[read[k]] = parts[read[k]] == null ? needed : parts[read[k]].union(needed);
            }
        }
        return parts;
    }
}
