package dev.whirl.golden.ptx;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the code that a bilateral filter runs for each tap. It follows branches, since a loop's blocks may lie anywhere. */
final class TapLoop {
    private final Kernel kernel;
    private final List<Instruction> code;
    private final List<List<Integer>> predecessors = new ArrayList<>();

    private TapLoop(Kernel kernel) {
        this.kernel = kernel;
        code = kernel.code();
        code.forEach(_ -> predecessors.add(new ArrayList<>()));
        for (int at = 0; at < code.size(); at++) {
            for (int next : successors(at)) {
                predecessors.get(next).add(at);
            }
        }
    }

    /**
     * The innermost loop around each {@code ex2}. Where that loop also stores, it is the loop over pixels and the taps are
     * unrolled: they are then the code from the first {@code ex2} to the last.
     */
    static List<Instruction> of(Kernel kernel) {
        List<Instruction> code = kernel.code();
        int[] weights = IntStream.range(0, code.size())
                .filter(at -> code.get(at).is("ex2"))
                .toArray();
        List<BitSet> loops = weights.length == 0 ? List.of() : new TapLoop(kernel).loops();
        loops = loops.stream()
                .filter(loop -> loop.stream()
                        .noneMatch(at ->
                                code.get(at).is("st") && code.get(at).words().contains("global")))
                .sorted(Comparator.comparingInt(BitSet::cardinality))
                .toList();
        BitSet taps = new BitSet();
        int firstUnrolled = code.size();
        for (int weight : weights) {
            BitSet innermost =
                    loops.stream().filter(loop -> loop.get(weight)).findFirst().orElse(null);
            if (innermost != null) {
                taps.or(innermost);
            } else {
                firstUnrolled = Math.min(firstUnrolled, weight);
                taps.set(firstUnrolled, weight + 1);
            }
        }
        return taps.stream().mapToObj(code::get).toList();
    }

    private List<Integer> successors(int at) {
        Instruction instruction = code.get(at);
        List<Integer> next = new ArrayList<>();
        if (instruction.is("bra")) {
            next.add(kernel.labels().getOrDefault(instruction.operands(), code.size()));
        }
        if (instruction.guarded() || !List.of("bra", "ret", "exit", "trap").contains(instruction.operation())) {
            next.add(at + 1);
        }
        next.removeIf(index -> index == code.size());
        return next;
    }

    /** The body of each loop. A depth-first walk finds a loop where a branch leads back onto its own path. */
    private List<BitSet> loops() {
        Map<Integer, BitSet> byHeader = new HashMap<>();
        BitSet seen = new BitSet();
        BitSet onPath = new BitSet();
        Deque<Integer> path = new ArrayDeque<>(List.of(0));
        while (!path.isEmpty()) {
            int at = path.element();
            seen.set(at);
            onPath.set(at);
            List<Integer> next = successors(at);
            next.stream().filter(index -> !seen.get(index)).findFirst().ifPresent(path::push);
            if (path.element() == at) {
                next.stream()
                        .filter(onPath::get)
                        .forEach(header -> addBody(byHeader.computeIfAbsent(header, _ -> new BitSet()), header, at));
                onPath.clear(path.pop());
            }
        }
        return List.copyOf(byHeader.values());
    }

    /** Adds all that leads to the branch back without passing the header. */
    private void addBody(BitSet body, int header, int branch) {
        body.set(header);
        Deque<Integer> pending = new ArrayDeque<>(List.of(branch));
        while (!pending.isEmpty()) {
            int at = pending.pop();
            if (!body.get(at)) {
                body.set(at);
                pending.addAll(predecessors.get(at));
            }
        }
    }
}
