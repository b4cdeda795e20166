package dev.whirl.io;

import dev.whirl.ReadOptions;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** TIFF. The pages and their metadata are found here, and the pixels are decoded by TwelveMonkeys. */
final class TiffDecoder implements Decoder {
    private static final int TILE_WIDTH = 322;
    private static final int TILE_HEIGHT = 323;
    private static final int TILE_OFFSETS = 324;
    private static final int TILE_BYTES = 325;
    private static final int XMP = 700;
    private static final int IPTC = 33723;
    private static final int DNG_VERSION = 50706;

    /** The bits of the subfile type that mark a thumbnail and a mask. */
    private static final int NOT_A_PAGE = 5;

    private final Source source;
    private final ReadOptions options;
    private final ByteOrder order;
    private final List<Page> pages = new ArrayList<>();
    private final Plugin plugin;
    private final long pixels;

    private record Page(int image, long offset) {}

    TiffDecoder(Source source, ReadOptions options) throws IOException {
        this.source = source;
        this.options = options;
        Set<Long> seen = new HashSet<>();
        for (long offset = Ifd.first(source); offset != 0; ) {
            if (!seen.add(offset)) {
                throw new IOException("its pages form a loop");
            }
            Ifd ifd = Ifd.read(source, offset, tag -> tag == Ifd.SUBFILE_TYPE || tag == DNG_VERSION);
            boolean page = ((int) ifd.number(Ifd.SUBFILE_TYPE, 0) & NOT_A_PAGE) == 0;
            // A raw file is a TIFF whose first image is only a preview.
            if (ifd.has(DNG_VERSION) || (!page && pages.isEmpty() && ifd.next() == 0)) {
                throw Plugin.unreadable("camera RAW");
            }
            if (page) {
                pages.add(new Page(seen.size() - 1, offset));
            }
            offset = ifd.next();
        }
        if (pages.isEmpty()) {
            throw new IOException("it has no pages");
        }
        order = source.getByteOrder();
        plugin = Plugin.open("TIFF", source, options);
        pixels = plugin.pixels(pages.getFirst().image());
    }

    @Override
    public long pixels() {
        return pixels;
    }

    @Override
    public int count() {
        return pages.size();
    }

    @Override
    public Frame read(int index) throws IOException {
        Page page = pages.get(index);
        source.setByteOrder(order);
        Header header = new Header();
        Ifd ifd = Ifd.read(source, page.offset(), tag -> true);
        header.exif = ifd;
        header.profile = ifd.bytes(Ifd.ICC_PROFILE);
        header.copyright.xmp = ifd.bytes(XMP);
        header.copyright.iptc = ifd.bytes(IPTC);
        Plugin.checkSize((long) ifd.number(TILE_WIDTH, 1), (long) ifd.number(TILE_HEIGHT, 1), options);
        checkWhole(ifd.numbers(Ifd.STRIP_OFFSETS), ifd.numbers(Ifd.STRIP_BYTES));
        checkWhole(ifd.numbers(TILE_OFFSETS), ifd.numbers(TILE_BYTES));
        return Frame.still(header.finish(plugin.read(page.image())));
    }

    private void checkWhole(double[] offsets, double[] lengths) throws IOException {
        long size = source.size();
        for (int i = 0; i < Math.min(offsets.length, lengths.length); i++) {
            if (offsets[i] + lengths[i] > size) {
                throw new EOFException();
            }
        }
    }
}
