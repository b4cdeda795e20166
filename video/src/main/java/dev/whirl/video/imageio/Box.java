package dev.whirl.video.imageio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A box of an ISO base media file. Reading past the end of one throws {@link java.nio.BufferUnderflowException}. */
record Box(String type, ByteBuffer content) {
    /** The boxes in what remains of a buffer. */
    static List<Box> all(ByteBuffer parent) {
        List<Box> boxes = new ArrayList<>();
        ByteBuffer in = parent.slice();
        while (in.remaining() >= 8) {
            int start = in.position();
            long size = Integer.toUnsignedLong(in.getInt());
            String type = code(in);
            size = size == 1 ? in.getLong() : size == 0 ? in.limit() : size;
            int end = Math.clamp(start + size, in.position(), in.limit());
            boxes.add(new Box(type, in.slice(in.position(), end - in.position())));
            in.position(end);
        }
        return boxes;
    }

    /** The body of the first box of a type. */
    static Optional<ByteBuffer> first(List<Box> boxes, String type) {
        return boxes.stream().filter(box -> box.type.equals(type)).findFirst().map(Box::body);
    }

    /** Reads a four-character code. */
    static String code(ByteBuffer in) {
        byte[] code = new byte[4];
        in.get(code);
        return new String(code, ISO_8859_1);
    }

    /** Reads the version and flags that start a full box, and returns the version. */
    static int version(ByteBuffer in) {
        return in.getInt() >>> 24;
    }

    /** Reads an unsigned number of a given width. */
    static long number(ByteBuffer in, int bytes) {
        long number = 0;
        for (int i = 0; i < bytes; i++) {
            number = number << 8 | Byte.toUnsignedInt(in.get());
        }
        return number;
    }

    /** Everything that remains in a buffer. */
    static byte[] rest(ByteBuffer in) {
        byte[] bytes = new byte[in.remaining()];
        in.get(bytes);
        return bytes;
    }

    /** The content, from its start. */
    ByteBuffer body() {
        return content.slice();
    }
}
