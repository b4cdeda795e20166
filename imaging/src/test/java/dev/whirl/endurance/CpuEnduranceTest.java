package dev.whirl.endurance;

import dev.whirl.EngineKind;
import dev.whirl.EngineOptions;

class CpuEnduranceTest extends EnduranceSuite {
    @Override
    protected EngineOptions options() {
        return EngineOptions.of(EngineKind.CPU).withDevice("cpu");
    }
}
