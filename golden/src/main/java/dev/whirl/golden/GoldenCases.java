package dev.whirl.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.whirl.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads golden cases. A case is a folder of {@code case.properties} and raw files, whose name starts with its kind. */
public final class GoldenCases {
    private GoldenCases() {}

    /** The cases that ship with Whirl. */
    public static List<GoldenCase> builtIn() throws IOException {
        List<GoldenCase> cases = new ArrayList<>();
        try (InputStream index = resource("index.txt")) {
            for (String name : new String(index.readAllBytes(), UTF_8).lines().toList()) {
                cases.add(read(name, file -> resource(name + "/" + file)));
            }
        }
        return List.copyOf(cases);
    }

    private static InputStream resource(String name) throws IOException {
        InputStream in = GoldenCases.class.getResourceAsStream("cases/" + name);
        if (in == null) {
            throw new NoSuchFileException(name);
        }
        return in;
    }

    /**
     * The cases in a folder's subfolders, by name, or the one case that the folder is.
     *
     * @throws IOException if there is none, or any is malformed
     */
    public static List<GoldenCase> in(Path folder) throws IOException {
        List<GoldenCase> cases = new ArrayList<>();
        for (Path path : caseFolders(folder)) {
            cases.add(read(path.getFileName().toString(), file -> Files.newInputStream(path.resolve(file))));
        }
        if (cases.isEmpty()) {
            throw new IOException(folder + " holds no cases; each is a folder with a " + CaseFiles.PROPERTIES);
        }
        return List.copyOf(cases);
    }

    private static List<Path> caseFolders(Path folder) throws IOException {
        if (Files.exists(folder.resolve(CaseFiles.PROPERTIES))) {
            return List.of(folder.toAbsolutePath().normalize());
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(Files::isDirectory)
                    .filter(path -> !path.getFileName().toString().matches("(?s)\\..*|__MACOSX"))
                    .sorted()
                    .toList();
        }
    }

    private static GoldenCase read(String name, CaseFiles.Opener opener) throws IOException {
        try {
            CaseFiles files = new CaseFiles(name, opener);
            String[] words = (name + "--").split("-", 3);
            return switch (words[0]) {
                case "bilateral" -> new BilateralCase(files, layout(words[1]));
                case "blend" -> new BlendCase(files, layout(words[1]));
                case "crossfade" -> new FadeCase(files);
                case "mandelbrot" -> new MandelbrotCase(files, words[1].equals("zoom"));
                default ->
                    throw new IOException("its name must start with bilateral-, blend-, crossfade- or mandelbrot-");
            };
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("case " + name + ": " + e.getMessage(), e);
        }
    }

    private static Layout layout(String word) throws IOException {
        return switch (word) {
            case "argb" -> Layout.BGRX;
            case "yuv444", "yuv444p" -> Layout.YUV444;
            case "yuv420p" -> Layout.YUV420;
            case "nv12" -> Layout.NV12;
            default ->
                throw new IOException("the second word of its name must be argb, yuv444, yuv444p, yuv420p or nv12");
        };
    }
}
