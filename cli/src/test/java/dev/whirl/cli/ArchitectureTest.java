package dev.whirl.cli;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.whirl.CrossFade;
import dev.whirl.Engines;
import dev.whirl.ImageOps;
import dev.whirl.Pictures;
import dev.whirl.Pipeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The boundaries between Whirl's parts. It lives here because the command line depends on all of them. */
class ArchitectureTest {
    private static final JavaClasses WHIRL = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.whirl");

    private static final String[] ENGINES = {"dev.whirl.cpu..", "dev.whirl.engine..", "dev.whirl.tornado.."};
    private static final String[] PROGRAMS = {"dev.whirl.cli..", "dev.whirl.samples.."};
    private static final String[] CLIENTS = {"dev.whirl.video..", "dev.whirl.golden.."};
    private static final String[] FILES = {"dev.whirl.io..", "dev.whirl.awt.."};
    private static final String OPERATIONS = "dev.whirl.op..";
    private static final String PRIMITIVES = "dev.whirl.graph..";

    /** A rule about a part that is not there would hold for nothing. The TornadoVM engine is built only with an SDK. */
    @ParameterizedTest
    @ValueSource(strings = {"awt", "cli", "cpu", "engine", "golden", "graph", "io", "op", "samples", "video"})
    void everyPartIsSeen(String part) {
        assertThat(WHIRL.that(resideInAnyPackage("dev.whirl." + part + ".."))).isNotEmpty();
    }

    @Test
    void enginesAndPrimitivesKnowNoOperation() {
        noClasses()
                .that(resideInAnyPackage(ENGINES).or(resideInAnyPackage(PRIMITIVES)))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(OPERATIONS)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage(FILES)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Pipeline.class, ImageOps.class, Pictures.class, CrossFade.class)
                .check(WHIRL);
    }

    @Test
    void operationsAndPrimitivesKnowNoEngine() {
        noClasses()
                .that()
                .resideInAnyPackage(OPERATIONS, PRIMITIVES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ENGINES)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Engines.class)
                .check(WHIRL);
    }

    @Test
    void theRestReachesEnginesOnlyThroughTheApi() {
        noClasses()
                .that(resideInAnyPackage(PROGRAMS)
                        .or(resideInAnyPackage(CLIENTS))
                        .or(resideInAnyPackage("dev.whirl.io..", "dev.whirl.engine..")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.whirl.cpu..", "dev.whirl.tornado..")
                .check(WHIRL);
    }

    @ParameterizedTest(name = "only {1} uses {0}")
    @CsvSource({
        "uk.ac.manchester.., dev.whirl.tornado..",
        "jdk.incubator.., dev.whirl.cpu..",
        "org.bytedeco.., dev.whirl.video.ffmpeg..",
        "com.twelvemonkeys.., dev.whirl.io..",
        "com.github.difflib.., dev.whirl.golden..",
        "dev.whirl.video.ffmpeg.., dev.whirl.video..",
        "picocli.., dev.whirl.cli..",
        "javax.swing.., dev.whirl.samples..",
        "com.formdev.., dev.whirl.samples.."
    })
    void eachLibraryStaysInOnePart(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(WHIRL);
    }

    /** The launcher has C2 compile the classes of this name early. */
    @Test
    void vectorLoopsAreInClassesNamedVector() {
        noClasses()
                .that()
                .haveNameNotMatching("dev.whirl.cpu.Vector.*")
                .should()
                .callMethodWhere(target(name("intoArray")))
                .check(WHIRL);
    }

    @Test
    void onlyProgramsPrintOrEndTheJvm() {
        noClasses()
                .that()
                .resideOutsideOfPackages(PROGRAMS)
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(WHIRL);
    }
}
