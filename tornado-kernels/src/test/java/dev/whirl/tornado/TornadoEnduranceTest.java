package dev.whirl.tornado;

import dev.whirl.Engine;
import dev.whirl.EngineOptions;
import dev.whirl.endurance.EnduranceSuite;

class TornadoEnduranceTest extends EnduranceSuite {
    @Override
    protected EngineOptions options() {
        return TestDevice.options();
    }

    @Override
    protected long deviceBytes(Engine engine) {
        return ((TornadoEngine) engine).deviceBytes();
    }
}
