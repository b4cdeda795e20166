package dev.whirl.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** Names a file's format from its first bytes, whether or not Whirl can read it. */
record Signature(String format, String pattern) {
    /** The name of a file that matches no signature; TGA has none. */
    static final String UNKNOWN = "";

    private static final List<Signature> ALL = List.of(
            new Signature("JPEG", "\\xff\\xd8\\xff"),
            new Signature("PNG", "\\x89PNG"),
            new Signature("GIF", "GIF8[79]a"),
            new Signature("WebP", "RIFF....WEBP"),
            new Signature("camera RAW", "II\\*\\x00....CR|....ftypcrx |IIR[OS]|IIU\\x00|FUJIFILMCCD"),
            new Signature("TIFF", "II\\*\\x00|MM\\x00\\*"),
            new Signature("BigTIFF", "II\\+\\x00|MM\\x00\\+"),
            new Signature("BMP", "BM.{12}[\\x0c-\\x7c]\\x00\\x00\\x00"),
            new Signature("PNM", "P[1-7fF][\\s#]"),
            new Signature("PSD", "8BPS"),
            new Signature("AVIF", "....ftyp(....){0,8}avi[fs]"),
            new Signature("HEIC", "....ftyp(hei[cxms]|hev[cx]|m[is]f1)"),
            new Signature("AVI", "RIFF....AVI "),
            new Signature("video", "....(ftyp|moov)|\\x1aE\\xdf\\xa3|YUV4MPEG2"),
            new Signature("JPEG XL", "\\xff\\x0a|\\x00\\x00\\x00\\x0cJXL "),
            new Signature("JPEG 2000", "\\xffO\\xffQ|\\x00\\x00\\x00\\x0cjP  "),
            new Signature("JPEG XR", "II\\xbc"),
            new Signature("OpenEXR", "v/1\\x01"),
            new Signature("Radiance HDR", "#\\?(RADIANCE|RGBE)"),
            new Signature("QOI", "qoif"),
            new Signature("DDS", "DDS "),
            new Signature("XCF", "gimp xcf"),
            new Signature("DICOM", ".{128}DICM"),
            new Signature("PDF", "%PDF-"),
            new Signature("PostScript", "%!PS"),
            new Signature("ZIP", "PK\\x03\\x04"),
            new Signature("gzip", "\\x1f\\x8b"),
            new Signature("HTML", "(?i)(\\xef\\xbb\\xbf)?\\s*<(!doctype html|html)"),
            new Signature("SVG", "(\\xef\\xbb\\xbf)?\\s*(<.*)?<svg"),
            new Signature("Git LFS pointer", "version https://git-lfs"));

    /** The format of a source, which is left at its start. */
    static String of(Source source) throws IOException {
        byte[] head = new byte[512];
        source.seek(0);
        String text = new String(head, 0, Math.max(0, source.read(head)), StandardCharsets.ISO_8859_1);
        source.seek(0);
        for (Signature signature : ALL) {
            if (Pattern.compile(signature.pattern, Pattern.DOTALL).matcher(text).lookingAt()) {
                return signature.format;
            }
        }
        return UNKNOWN;
    }
}
