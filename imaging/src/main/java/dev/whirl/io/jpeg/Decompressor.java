package dev.whirl.io.jpeg;

import dev.whirl.Picture;
import dev.whirl.engine.Workers;
import java.io.DataInput;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Decodes a sequential or progressive JPEG of one or three components. Data that are missing or left over are an error. */
public final class Decompressor {
    /** Encoders write about ten; each costs a pass over the picture, however short it is. */
    private static final int MAX_SCANS = 128;

    private final Bits bits;
    private final int width;
    private final int height;
    private final int[][] steps = new int[16][64];

    /** DC then AC for each number; Motion JPEG frames leave the standard ones out. */
    private final Huffman[] tables = new Huffman[32];

    private final List<Component> components = new ArrayList<>();
    private boolean progressive;
    private int mcusAcross;
    private int mcusDown;
    private int restartInterval;
    private int scans;
    private boolean jfif;
    private int adobeTransform = -1;

    private record Part(Component component, Huffman dc, Huffman ac) {}

    private Decompressor(byte[] file, int width, int height) {
        this.bits = new Bits(file);
        this.width = width;
        this.height = height;
        Arrays.setAll(tables, i -> Huffman.STANDARD[i % 4]);
    }

    /** Decodes a file of {@code length} bytes, whose first frame the caller has found to be of this size. */
    public static Picture decode(DataInput file, long length, int width, int height) throws IOException {
        byte[] data = new byte[Math.toIntExact(length + Bits.SLACK)];
        file.readFully(data, 0, (int) length);
        return new Decompressor(data, width, height).decode();
    }

    private Picture decode() throws IOException {
        int marker = bits.marker();
        for (; marker != Markers.END && marker != -1; marker = bits.marker()) {
            if ((marker & 0xf8) != Markers.RESTART && marker != Markers.START) {
                readSegment(marker, bits.segment());
            }
            if (!progressive && isBegun()) {
                break;
            }
        }
        if (marker == -1 || !isBegun()) {
            throw new EOFException();
        }
        if (progressive) {
            components.forEach(Decompressor::transformAll);
        }
        boolean namedRgb = components.size() == 3 && components.get(0).id == 'R' && components.get(2).id == 'B';
        return Colors.assemble(
                components, width, height, !jfif && (adobeTransform == 0 || (adobeTransform < 0 && namedRgb)));
    }

    private static void transformAll(Component component) {
        Workers.run(Colors.THREADS, Colors.THREADS, share -> {
            Dct dct = new Dct(component.blocks);
            for (int row = share; row < component.blockRows(); row += Colors.THREADS) {
                component.transform(row, Integer.MAX_VALUE, dct);
            }
        });
    }

    private boolean isBegun() {
        return !components.isEmpty() && components.stream().allMatch(Component::isBegun);
    }

    private void readSegment(int marker, ByteBuffer in) throws IOException {
        switch (marker) {
            case Markers.QUANTISATION -> {
                while (in.hasRemaining()) {
                    int kind = in.get() & 255;
                    for (int k = 0; k < 64; k++) {
                        steps[kind & 15][k] = kind < 16 ? in.get() & 255 : in.getChar();
                    }
                }
            }
            case Markers.HUFFMAN -> {
                while (in.hasRemaining()) {
                    int kind = in.get() & 255;
                    int length = 16;
                    for (int i = 0; i < 16; i++) {
                        length += in.get(in.position() + i) & 255;
                    }
                    byte[] definition = new byte[length];
                    in.get(definition);
                    tables[2 * (kind & 15) + (kind >> 4)] = new Huffman(definition);
                }
            }
            case Markers.RESTART_INTERVAL -> restartInterval = in.getChar();
            case Markers.APP0 -> jfif |= in.remaining() >= 4 && in.getInt() == 0x4a464946;
            case Markers.ADOBE ->
                adobeTransform = in.remaining() >= 12 && in.get() == 'A' ? in.get(11) : adobeTransform;
            case Markers.SCAN -> readScan(in);
            default -> {
                if (Markers.isFrame(marker)) {
                    progressive = marker == Markers.PROGRESSIVE;
                    readFrame(in);
                }
            }
        }
    }

    private void readFrame(ByteBuffer in) throws IOException {
        int count = in.get(5);
        if (!components.isEmpty() || (count != 1 && count != 3)) {
            throw new IOException("it has a second frame");
        }
        int[] sampling = new int[count];
        int across = 1;
        int down = 1;
        for (int i = 0; i < count; i++) {
            // A lone component is never interleaved, so its sampling means nothing.
            sampling[i] = count == 1 ? 0x11 : in.get(7 + 3 * i) & 255;
            if (((sampling[i] - 0x11) & ~0x33) != 0) {
                throw new IOException("a component's sampling is not from 1 to 4");
            }
            across = Math.max(across, sampling[i] >> 4);
            down = Math.max(down, sampling[i] & 15);
        }
        mcusAcross = Math.ceilDiv(width, 8 * across);
        mcusDown = Math.ceilDiv(height, 8 * down);
        for (int i = 0; i < count; i++) {
            components.add(new Component(
                    in.get(6 + 3 * i),
                    sampling[i],
                    in.get(8 + 3 * i),
                    Math.ceilDiv(width * (sampling[i] >> 4), across),
                    Math.ceilDiv(height * (sampling[i] & 15), down),
                    mcusAcross,
                    mcusDown));
        }
    }

    private void readScan(ByteBuffer in) throws IOException {
        if (++scans > MAX_SCANS) {
            throw new IOException("it has more than " + MAX_SCANS + " scans");
        }
        List<Component> unused = new ArrayList<>(components);
        Part[] parts = new Part[in.get()];
        for (int i = 0; i < parts.length; i++) {
            int id = in.get();
            int numbers = in.get() & 255;
            Component component = unused.stream()
                    .filter(candidate -> candidate.id == id)
                    .findFirst()
                    .orElseThrow(() -> new IOException("a scan names a component that the frame lacks"));
            unused.remove(component);
            parts[i] = new Part(component, tables[2 * (numbers >> 4)], tables[2 * (numbers & 15) + 1]);
        }
        Blocks blocks = new Blocks(bits, progressive, in.get() & 255, in.get() & 255, in.get() & 255);
        for (Part part : parts) {
            if (!part.component.isBegun() && !blocks.startsBlocks()) {
                throw new IOException("its first scan is missing");
            }
            part.component.begin(steps[part.component.quantisation]);
        }
        decodeScan(parts, blocks);
    }

    /** A scan of one component goes block by block, and one of several goes MCU by MCU. */
    private void decodeScan(Part[] parts, Blocks blocks) throws IOException {
        boolean single = parts.length == 1;
        int columns = single ? Math.ceilDiv(parts[0].component.width, 8) : mcusAcross;
        int rows = single ? Math.ceilDiv(parts[0].component.height, 8) : mcusDown;
        List<Dct> transforms = new ArrayList<>();
        for (int i = 0; i < parts.length && !progressive; i++) {
            transforms.add(new Dct(parts[i].component.blocks));
        }
        beginRun(parts, blocks);
        for (int row = 0; row < rows; row++) {
            Workers.checkInterrupt(Thread.currentThread());
            decodeRow(parts, blocks, row, columns);
            for (int i = 0; i < transforms.size(); i++) {
                int down = single ? 1 : parts[i].component.down;
                for (int y = row * down; y < (row + 1) * down; y++) {
                    parts[i].component.transform(y, y + down, transforms.get(i));
                }
            }
        }
        bits.endRun();
    }

    private void decodeRow(Part[] parts, Blocks blocks, int row, int columns) throws IOException {
        for (int column = 0; column < columns; column++) {
            int mcu = row * columns + column;
            if (restartInterval > 0 && mcu > 0 && mcu % restartInterval == 0) {
                bits.endRun();
                int marker = bits.marker();
                if (marker != Markers.RESTART + (mcu / restartInterval - 1) % 8) {
                    throw marker < 0 ? new EOFException() : new IOException("a restart marker is missing");
                }
                beginRun(parts, blocks);
            }
            for (Part part : parts) {
                int across = parts.length == 1 ? 1 : part.component.across;
                int down = parts.length == 1 ? 1 : part.component.down;
                for (int i = 0; i < across * down; i++) {
                    int y = i < across ? 0 : i / across;
                    short[] blockRow = part.component.coefficients(row * down + y);
                    blocks.decode(part.component, part.dc, part.ac, blockRow, (column - y) * across + i);
                    bits.checkOverrun();
                }
            }
        }
    }

    private void beginRun(Part[] parts, Blocks blocks) {
        bits.beginRun();
        blocks.restart();
        for (Part part : parts) {
            part.component.predictor = 0;
        }
    }
}
