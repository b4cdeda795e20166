package dev.whirl.conformance;

import dev.whirl.Engine;
import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;
import dev.whirl.Engines;
import org.junit.jupiter.api.Nested;

/** The CPU engine: in full on two threads, and on some formats with fewer and more. */
class CpuConformanceTest {
    static Engine cpu(int threads) {
        return Engines.open(EngineOptions.of(EngineKind.CPU).withThreads(threads));
    }

    @Nested
    class TwoThreads extends ConformanceSuite {
        @Override
        protected Engine engine() {
            return cpu(2);
        }
    }

    @Nested
    class OneThread extends Sampled {
        OneThread() {
            super(1, 1);
        }
    }

    @Nested
    class SixteenThreads extends Sampled {
        SixteenThreads() {
            super(16, 2);
        }
    }

    abstract static class Sampled extends ConformanceSuite {
        private final int threads;
        private final int formats;

        Sampled(int threads, int formats) {
            this.threads = threads;
            this.formats = formats;
        }

        @Override
        protected Engine engine() {
            return cpu(threads);
        }

        @Override
        protected int formatsPerCase() {
            return formats;
        }

        @Override
        protected int firstFormat() {
            return threads + formats;
        }
    }
}
