package dev.whirl.tornado;

import dev.whirl.Picture;
import dev.whirl.tornado.Region.Block;
import dev.whirl.tornado.kernel.PointKernels;
import dev.whirl.tornado.kernel.Surface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The launches that compute a part of a graph, with every region given its place in the arrays. */
final class Program {
    /** TornadoVM's buffer for a task graph's bytecode holds about 50 of our launches. */
    static final int MAX_LAUNCHES = 36;

    /** Where blocks start: past the stamps and the margin, and aligned on the device. */
    private static final long FIRST = Surface.MARGIN + PointKernels.LEAD;

    /** Kernels load some numbers that their mode has no use for, which may lie this far past the last. */
    private static final long NUMBERS_MARGIN = 1024;

    /** A picture, and where it goes in {@code in}. */
    record Upload(Picture picture, Region region) {}

    final List<Launch> launches;
    final List<Launch.Code> code;
    final List<Upload> uploads;
    final Region result;
    final List<float[]> numbers;
    final Sizes needs;

    Program(List<Launch> launches, List<Upload> uploads, Region result) {
        this.launches = launches;
        this.code = launches.stream().map(Launch::code).toList();
        this.uploads = uploads;
        this.result = result;
        long in = FIRST;
        for (Upload upload : uploads) {
            upload.region().block().start = in;
            in += upload.region().block().size;
        }
        result.block().start = FIRST;
        long out = Math.max(resultEnd(), place(false, resultEnd()));
        long work = place(true, FIRST);
        this.numbers = launches.stream().map(Launch::ownNumbers).toList();
        this.needs = new Sizes(
                numbers.stream().mapToLong(own -> own.length).sum() + NUMBERS_MARGIN,
                in + Surface.MARGIN,
                work + Surface.MARGIN,
                out + Surface.MARGIN);
    }

    /** How many elements of {@code out} hold the stamps and the result. */
    long resultEnd() {
        return FIRST + result.block().size;
    }

    /** Gives each computed block the first gap that fits while it is needed, and returns where the highest ends. */
    private long place(boolean floats, long first) {
        Map<Block, Integer> lastUse = new HashMap<>();
        for (int i = 0; i < launches.size(); i++) {
            lastUse.put(launches.get(i).target().block(), i);
            for (Region region : launches.get(i).reads()) {
                lastUse.put(region.block(), i);
            }
        }
        List<Block> live = new ArrayList<>();
        long end = first;
        for (int i = 0; i < launches.size(); i++) {
            int now = i;
            live.removeIf(block -> lastUse.getOrDefault(block, 0) < now);
            Region target = launches.get(i).target();
            Block block = target.block();
            if (target.isFloats() == floats && !block.equals(result.block()) && !live.contains(block)) {
                live.sort(Comparator.comparingLong(other -> other.start));
                block.start = first;
                for (Block other : live) {
                    block.start = block.start + block.size <= other.start ? block.start : other.start + other.size;
                }
                live.add(block);
                end = Math.max(end, block.start + block.size);
            }
        }
        return end;
    }
}
