package dev.whirl.video.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The items of a HEIF file. They are parsed here because FFmpeg's parser can crash on a damaged file, and does not tell
 * alpha from a depth map. Damage shows as a {@link RuntimeException}.
 */
final class HeifFile {
    /** A coded picture, a grid of them, or metadata. */
    record Item(long id, String type, List<Box> properties, List<ByteBuffer> extents) {
        Optional<ByteBuffer> property(String name) {
            return Box.first(properties, name);
        }

        byte[] data() {
            ByteBuffer data = ByteBuffer.allocate(
                    extents.stream().mapToInt(ByteBuffer::remaining).sum());
            extents.forEach(extent -> data.put(extent.slice()));
            return data.array();
        }
    }

    private record Reference(String type, long from, long to) {}

    private static final Set<String> ALPHA_TYPES =
            Set.of("urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", "urn:mpeg:hevc:2015:auxid:1");

    private final Map<Long, Item> items = new HashMap<>();
    private final List<Reference> references = new ArrayList<>();
    private final Item primary;

    HeifFile(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        List<Box> meta = Box.all(Box.first(Box.all(file), "meta").orElseThrow().position(Integer.BYTES));
        readItems(Box.first(meta, "iinf").orElseThrow());
        readPlaces(
                Box.first(meta, "iloc").orElseThrow(),
                file,
                Box.first(meta, "idat").orElse(ByteBuffer.allocate(0)));
        readProperties(Box.all(Box.first(meta, "iprp").orElseThrow()));
        Box.first(meta, "iref").ifPresent(this::readReferences);
        ByteBuffer chosen = Box.first(meta, "pitm").orElseThrow();
        this.primary = item(id(chosen, Box.version(chosen) > 0));
    }

    /** The picture that a viewer shows. */
    Item primary() {
        return primary;
    }

    /** The tiles of a grid, row by row. */
    List<Item> tiles(Item grid) {
        return references.stream()
                .filter(link -> link.type.equals("dimg") && link.from == grid.id)
                .map(link -> item(link.to))
                .toList();
    }

    /** The primary picture's alpha. */
    Optional<Item> alpha() {
        return references.stream()
                .filter(link -> link.type.equals("auxl") && link.to == primary.id)
                .map(link -> item(link.from))
                .filter(item -> item.property("auxC")
                        .map(kind -> ISO_8859_1
                                .decode(kind.position(Integer.BYTES))
                                .toString()
                                .split("\0", -1)[0])
                        .filter(ALPHA_TYPES::contains)
                        .isPresent())
                .findFirst();
    }

    /** Whether the primary picture's colour was multiplied by this alpha. */
    boolean isPremultiplied(Item alpha) {
        return references.contains(new Reference("prem", primary.id, alpha.id));
    }

    private Item item(long id) {
        return Optional.ofNullable(items.get(id)).orElseThrow();
    }

    private static long id(ByteBuffer in, boolean wide) {
        return Box.number(in, wide ? 4 : 2);
    }

    private void readItems(ByteBuffer in) {
        id(in, Box.version(in) > 0); // Their count.
        for (Box entry : Box.all(in)) {
            ByteBuffer body = entry.body();
            long id = id(body, Box.version(body) > 2);
            body.getShort(); // Its protection.
            items.put(id, new Item(id, Box.code(body), new ArrayList<>(), new ArrayList<>()));
        }
    }

    private void readPlaces(ByteBuffer in, ByteBuffer file, ByteBuffer inline) {
        int version = Box.version(in);
        int widths = in.getChar();
        for (long count = id(in, version > 1); count > 0; count--) {
            Item item = item(id(in, version > 1));
            ByteBuffer source = (version > 0 && (in.getShort() & 15) == 1) ? inline : file;
            in.getShort(); // Which file it is in.
            long base = Box.number(in, (widths >> 4) & 15);
            long total = 0;
            for (int extents = in.getChar(); extents > 0; extents--) {
                Box.number(in, version > 0 ? widths & 15 : 0); // Its index.
                int start = Math.toIntExact(base + Box.number(in, widths >> 12));
                int length = Math.toIntExact(Box.number(in, (widths >> 8) & 15));
                item.extents.add(source.slice(start, length == 0 ? source.limit() - start : length));
                total += Math.max(1, item.extents.getLast().remaining());
                Objects.checkIndex(total, file.limit());
            }
        }
    }

    private void readProperties(List<Box> boxes) {
        List<Box> all = Box.all(Box.first(boxes, "ipco").orElseThrow());
        for (Box links : boxes.stream().filter(box -> box.type().equals("ipma")).toList()) {
            ByteBuffer in = links.body();
            int head = in.getInt();
            for (int entries = in.getInt(); entries > 0; entries--) {
                Item item = item(id(in, head >>> 24 > 0));
                for (long count = Box.number(in, 1); count > 0; count--) {
                    int number = (head & 1) == 0 ? in.get() & 0x7f : in.getShort() & 0x7fff;
                    if (number > 0) {
                        item.properties.add(all.get(number - 1));
                    }
                }
            }
        }
    }

    private void readReferences(ByteBuffer in) {
        boolean wide = Box.version(in) > 0;
        for (Box box : Box.all(in)) {
            ByteBuffer body = box.body();
            long from = id(body, wide);
            for (int count = body.getChar(); count > 0; count--) {
                references.add(new Reference(box.type(), from, id(body, wide)));
            }
        }
    }
}
