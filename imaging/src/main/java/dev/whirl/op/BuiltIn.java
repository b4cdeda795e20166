package dev.whirl.op;

import dev.whirl.op.composite.ChromaKey;
import dev.whirl.op.composite.Flatten;
import dev.whirl.op.composite.Mask;
import dev.whirl.op.composite.Overlay;
import dev.whirl.op.filter.Bilateral;
import dev.whirl.op.filter.BilateralGrid;
import dev.whirl.op.filter.Blur;
import dev.whirl.op.filter.BoxBlur;
import dev.whirl.op.filter.Convolution;
import dev.whirl.op.filter.Dilate;
import dev.whirl.op.filter.Erode;
import dev.whirl.op.filter.JointBilateral;
import dev.whirl.op.filter.Median;
import dev.whirl.op.filter.Sharpen;
import dev.whirl.op.filter.Sobel;
import dev.whirl.op.geometry.Affine;
import dev.whirl.op.geometry.Cover;
import dev.whirl.op.geometry.Crop;
import dev.whirl.op.geometry.Fit;
import dev.whirl.op.geometry.Flip;
import dev.whirl.op.geometry.Pad;
import dev.whirl.op.geometry.Perspective;
import dev.whirl.op.geometry.Resize;
import dev.whirl.op.geometry.Rotate;
import dev.whirl.op.tone.Brightness;
import dev.whirl.op.tone.ChannelMix;
import dev.whirl.op.tone.Contrast;
import dev.whirl.op.tone.Convert;
import dev.whirl.op.tone.Equalize;
import dev.whirl.op.tone.Gamma;
import dev.whirl.op.tone.Grayscale;
import dev.whirl.op.tone.Hue;
import dev.whirl.op.tone.Invert;
import dev.whirl.op.tone.Lut;
import dev.whirl.op.tone.Saturation;
import dev.whirl.op.tone.Threshold;
import java.util.List;

/** Whirl's own operations, in the order that help lists them. */
final class BuiltIn {
    static final List<Class<? extends Operation>> OPERATIONS = List.of(
            Resize.class,
            Fit.class,
            Cover.class,
            Crop.class,
            Pad.class,
            Flip.class,
            Rotate.class,
            Affine.class,
            Perspective.class,
            Bilateral.class,
            BilateralGrid.class,
            JointBilateral.class,
            Blur.class,
            BoxBlur.class,
            Sharpen.class,
            Convolution.class,
            Sobel.class,
            Median.class,
            Erode.class,
            Dilate.class,
            Grayscale.class,
            Invert.class,
            Brightness.class,
            Contrast.class,
            Gamma.class,
            Saturation.class,
            Hue.class,
            ChannelMix.class,
            Threshold.class,
            Equalize.class,
            Lut.class,
            Convert.class,
            Overlay.class,
            Flatten.class,
            ChromaKey.class,
            Mask.class);

    private BuiltIn() {}
}
