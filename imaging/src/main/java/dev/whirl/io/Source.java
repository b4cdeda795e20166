package dev.whirl.io;

import dev.whirl.engine.Workers;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.TreeMap;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The bytes of an image file: buffered, seekable to the end, and read only as far as they are needed. */
abstract class Source extends ImageInputStreamImpl {
    /** The most that one piece of metadata may take. */
    static final int MAX_PIECE = 32 << 20;

    static final String ENDS_TOO_SOON = "it ends too soon";

    private final byte[] buffer = new byte[1 << 16];
    private final TreeMap<Long, Byte> patches = new TreeMap<>();
    private long bufferStart;
    private int buffered;
    private int padding;
    private long claimed;

    static Source open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder, not a picture");
        } else if (Files.notExists(file)) {
            throw new NoSuchFileException(file.toString(), null, "no such file or folder");
        }
        return Files.isRegularFile(file)
                ? new OfChannel(Files.newByteChannel(file))
                : new OfStream(Files.newInputStream(file), true);
    }

    static Source of(InputStream in) {
        return new OfStream(in, false);
    }

    /** Reads some bytes at a position; returns how many, or -1 at the end. */
    abstract int fetch(long position, byte[] into) throws IOException;

    abstract long size() throws IOException;

    /** Makes readers see other bytes from a position on. */
    final void patch(long position, byte... bytes) {
        for (int i = 0; i < bytes.length; i++) {
            patches.put(position + i, bytes[i]);
        }
        applyPatches();
    }

    private void applyPatches() {
        patches.subMap(bufferStart, bufferStart + buffered)
                .forEach((position, value) -> buffer[(int) (position - bufferStart)] = value);
    }

    /**
     * Serves a reader that looks so many bytes ahead, and that would make pixels up if it met the end of the file. It sees
     * zeros there, and beyond them an error that it does not take for the end.
     */
    final void pad(int zeros) {
        padding = zeros;
    }

    /** Makes {@link #length} answer at least this. */
    final void claimLength(long length) {
        claimed = length;
    }

    /** The next bytes. A count that the file cannot back allocates nothing. */
    final byte[] bytes(long count) throws IOException {
        if (count < 0 || count > MAX_PIECE) {
            throw new IOException("a part of it claims to be " + count + " bytes long");
        }
        require(streamPos + count);
        byte[] bytes = new byte[(int) count];
        readFully(bytes);
        return bytes;
    }

    /** The next bytes as the name of a chunk. */
    final String text(int count) throws IOException {
        return new String(bytes(count), StandardCharsets.ISO_8859_1);
    }

    /** Throws unless the file is at least this long. */
    final void require(long length) throws IOException {
        if (length < 0 || (length > 0 && !load(length - 1))) {
            throw new EOFException();
        }
    }

    private boolean load(long position) throws IOException {
        if (position < bufferStart || position >= bufferStart + buffered) {
            Workers.checkInterrupt(Thread.currentThread());
            buffered = 0;
            bufferStart = position;
            buffered = Math.max(0, fetch(position, buffer));
            if (buffered == 0 && padding > 0) {
                if (position >= size() + padding) {
                    throw new IOException(ENDS_TOO_SOON);
                }
                buffer[buffered++] = 0;
            }
            applyPatches();
        }
        return buffered > 0;
    }

    @Override
    public final int read() throws IOException {
        bitOffset = 0;
        return load(streamPos) ? buffer[(int) (streamPos++ - bufferStart)] & 255 : -1;
    }

    /** Short only at the end of the file, which is what {@link #readInt} and its kin assume. */
    @Override
    public final int read(byte[] into, int offset, int length) throws IOException {
        bitOffset = 0;
        int done = 0;
        while (done < length && load(streamPos)) {
            int at = (int) (streamPos - bufferStart);
            int count = Math.min(length - done, buffered - at);
            System.arraycopy(buffer, at, into, offset + done, count);
            streamPos += count;
            done += count;
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    @Override
    public final long length() {
        try {
            return Math.max(size(), claimed);
        } catch (IOException e) {
            return -1;
        }
    }

    @Override
    public final void seek(long position) throws IOException {
        if (position < 0) {
            throw new IOException("an offset in it is negative");
        }
        // Unlike other streams, this one can go back to what a reader has flushed.
        bitOffset = 0;
        streamPos = position;
    }

    private static final class OfChannel extends Source {
        private final SeekableByteChannel channel;

        OfChannel(SeekableByteChannel channel) {
            this.channel = channel;
        }

        @Override
        int fetch(long position, byte[] into) throws IOException {
            return position >= size() ? -1 : channel.position(position).read(ByteBuffer.wrap(into));
        }

        @Override
        long size() throws IOException {
            return channel.size();
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    private static final class OfStream extends Source {
        private final InputStream in;
        private final boolean owned;
        private final ImageInputStream cache;
        private long seen;
        private boolean ended;

        OfStream(InputStream in, boolean owned) {
            this.in = in;
            this.owned = owned;
            this.cache = new MemoryCacheImageInputStream(in);
        }

        @Override
        int fetch(long position, byte[] into) throws IOException {
            // The cache cannot be read beyond the stream's end, so it is brought up to the position first.
            while (seen < position && readAt(seen, into) > 0) {
                Workers.checkInterrupt(Thread.currentThread());
            }
            return seen < position ? -1 : readAt(position, into);
        }

        private int readAt(long position, byte[] into) throws IOException {
            cache.seek(position);
            int count = cache.read(into);
            seen = Math.max(seen, position + count);
            return count;
        }

        @Override
        long size() throws IOException {
            if (!ended) {
                ended = fetch(Long.MAX_VALUE, new byte[8192]) < 0;
            }
            return seen;
        }

        @Override
        public void close() throws IOException {
            if (owned) {
                in.close();
            }
        }
    }
}
