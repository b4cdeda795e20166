package dev.whirl.golden.ptx;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class ProfileTest {
    private static final String MIXED = """
            .func helper() { div.s32 %r1, %r1, 2; ret; }
            .visible .entry mixed(.param .u64 input)
            {
                .reg .pred %p<9>; .reg .f32 %f<99>; .reg .f64 %fd<2>; .reg .b64 %rd<2>; .reg .b32 %r<2>;
                ld.param.u64 %rd1, [input]; // div.f32 in a comment;
                .loc 1 2 3
                ld.global.nc.v2.f32 {%f1, %f2}, [%rd1];
                /* a; comment } */
                mul.f32 %f1, %f1, 0f3f000000;
                rcp.rn.f32 %f2, %f2;
                mov.u32 %r1, %tid.x;
                rem.u32 %r1, %r1, 3;
                add.f64 %fd1, %fd1, 0d4008000000000000;
                setp.eq.u32 %p1, %r1, 0;
                @!%p1 bra $done;
                st.shared.u8 [%rd1], %r1;
            $done:
                ret;
            }
            """;

    private static Profile profile(String body) {
        return Profile.of(Kernel.parseAll(".entry k() {" + body + "}"));
    }

    @Test
    void countsEachKindOfInstruction() {
        Profile profile = Profile.of(Kernel.parseAll(MIXED));

        assertThat(profile.counts())
                .containsExactly(
                        entry("instructions", 11L),
                        entry("loads.global.2x32-bit", 1L),
                        entry("loads.param.64-bit", 1L),
                        entry("stores.shared.8-bit", 1L),
                        entry("arithmetic.float", 2L),
                        entry("divisions.float", 1L),
                        entry("divisions.integer", 1L),
                        entry("float64", 1L),
                        entry("comparisons", 1L),
                        entry("moves", 1L),
                        entry("branches", 1L),
                        entry("other", 1L),
                        entry("registers", 6L));
        assertThat(profile.constants()).containsExactly(0.5, 3.0);
    }

    @Test
    void normalisingDropsNamesAndKeepsTheRest() {
        assertThat(Kernel.parseAll(MIXED).getFirst().normalised())
                .contains("ld.param.u64 r, [name]", "mul.f32 r, r, 0F3F000000", "mov.u32 r, %tid.x", "@p bra name");
    }

    @Test
    void theTapLoopIsTheInnermostWithAnEx2WhereverItsBlocksLie() {
        Profile profile = profile("""
                rows: div.rn.f32 a, a, b;
                taps: @!p bra rowDone;
                      ex2.approx.f32 w, e;
                      bra.uni apart;
                rowDone: @q bra rows;
                      div.rn.f32 a, a, b;
                      st.global.f32 [o], a;
                      ret;
                apart: div.s32 i, i, 2;
                      bra.uni taps;
                """);

        assertThat(profile.count(Profile.TAP_INSTRUCTIONS)).isEqualTo(5);
        assertThat(profile.count(Profile.TAP_DIVISIONS)).isEqualTo(1);
    }

    @Test
    void unrolledTapsDoNotTakeInThePixelsOwnDivision() {
        Profile profile = profile("""
                pixels: ex2.approx.f32 w, e;
                      rcp.rn.f32 a, a;
                      ex2.approx.f32 w, e;
                      div.rn.f32 a, a, b;
                      st.global.f32 [o], a;
                      @p bra pixels;
                """);

        assertThat(profile.count(Profile.TAP_EX2)).isEqualTo(2);
        assertThat(profile.count(Profile.TAP_DIVISIONS)).isEqualTo(1);
    }

    @Test
    void anEntryThatIsCutShortIsRefused() {
        for (int length = MIXED.indexOf("(.param"); length < MIXED.lastIndexOf('}'); length++) {
            String part = MIXED.substring(0, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Kernel.parseAll(part))
                    .withMessage("the entry mixed is cut short");
        }
    }
}
