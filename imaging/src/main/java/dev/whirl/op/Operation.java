package dev.whirl.op;

/**
 * One step of a pipeline: a record annotated with {@link Op}, whose components carry {@link Param} and whose constructor
 * calls {@link Declaration#check}. Its text syntax, help, controls and tests all come from that declaration.
 */
public interface Operation {
    /**
     * Adds this operation's primitives to a canvas. Nothing is computed yet.
     *
     * @throws IllegalArgumentException if the operation cannot apply to a picture of this size or format
     */
    Canvas lower(Canvas in);
}
