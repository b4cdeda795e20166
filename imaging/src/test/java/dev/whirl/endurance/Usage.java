package dev.whirl.endurance;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What this process holds after a collection, in MiB.
 *
 * @param resident its resident memory, or 0 where the system does not tell
 * @param committed what the JVM has taken for its heap, code and classes
 */
record Usage(long heap, long resident, long committed, long device, int threads) {
    static Usage measure(long deviceBytes) throws IOException {
        System.gc();
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        MemoryUsage other = ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage();
        return new Usage(
                heap.getUsed() >> 20,
                residentKib() >> 10,
                (heap.getCommitted() + other.getCommitted()) >> 20,
                deviceBytes >> 20,
                ManagementFactory.getThreadMXBean().getThreadCount());
    }

    private static long residentKib() throws IOException {
        Path status = Path.of("/proc/self/status");
        return !Files.exists(status)
                ? 0
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmRSS:"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .sum();
    }
}
